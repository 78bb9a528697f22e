/** RingsDB numbers the whole cycle in one run. */
export const codeOf = (number: number): string => `0${8000 + number}`;
