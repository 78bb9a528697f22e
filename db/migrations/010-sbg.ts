export const sbg = ``;
