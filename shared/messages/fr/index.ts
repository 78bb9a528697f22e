import type { MessageKey } from '../message.ts';
import app from './app.json' with { type: 'json' };
import terms from './terms.json' with { type: 'json' };

export const fr: Record<MessageKey, string> = {
  ...app,
  ...terms,
};
