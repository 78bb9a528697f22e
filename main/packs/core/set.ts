export const coreSet = {
  pack: 'Core Set',
  idOf: (number: number): string => `51223bd0-ffd1-11df-a976-0801200c${9000 + number}`,
  codeOf: (number: number): string => `0${1000 + number}`,
};
