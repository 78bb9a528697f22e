const codeOf = (number: number): string => `0${2000 + number}`;

export const theHuntForGollum = { pack: 'The Hunt for Gollum', codeOf };
export const conflictAtTheCarrock = { pack: 'Conflict at the Carrock', codeOf };
export const aJourneyToRhosgobel = { pack: 'A Journey to Rhosgobel', codeOf };
export const theHillsOfEmynMuil = { pack: 'The Hills of Emyn Muil', codeOf };
export const theDeadMarshes = { pack: 'The Dead Marshes', codeOf };
export const returnToMirkwood = { pack: 'Return to Mirkwood', codeOf };
