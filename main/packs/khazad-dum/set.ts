const codeOf = (number: number): string => `0${3000 + number}`;

export const khazadDum = { pack: 'Khazad-dûm', codeOf };
