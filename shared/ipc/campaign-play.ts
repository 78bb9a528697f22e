export const campaignPlayCalls = {};
