const codeOf = (number: number): string => `0${4000 + number}`;

export const theRedhornGate = { pack: 'The Redhorn Gate', codeOf };
export const roadToRivendell = { pack: 'Road to Rivendell', codeOf };
export const theWatcherInTheWater = { pack: 'The Watcher in the Water', codeOf };
export const theLongDark = { pack: 'The Long Dark', codeOf };
export const foundationsOfStone = { pack: 'Foundations of Stone', codeOf };
export const shadowAndFlame = { pack: 'Shadow and Flame', codeOf };
