export const voiceOfIsengardSet = { pack: 'The Voice of Isengard' };
