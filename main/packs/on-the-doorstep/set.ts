export const doorstep = { pack: 'On the Doorstep' };
