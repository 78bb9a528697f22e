export const campaignsCalls = {};
