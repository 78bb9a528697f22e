import app from './app.json' with { type: 'json' };

export const en = {
  ...app,
};
