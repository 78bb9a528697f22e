export const questLog = ``;
