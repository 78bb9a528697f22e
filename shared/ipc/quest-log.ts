export const questLogCalls = {};
