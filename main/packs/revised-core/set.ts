export const revisedCoreSet = {
  pack: 'Revised Core Set',
  codeOf: (number: number): string => `0${1000 + number}`,
};
