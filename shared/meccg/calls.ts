export const meccgCalls = {};
