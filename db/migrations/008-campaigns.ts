export const campaigns = ``;
