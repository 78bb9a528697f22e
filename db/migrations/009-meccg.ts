export const meccg = ``;
