export const sbgCalls = {};
