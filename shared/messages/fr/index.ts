import type { MessageKey } from '../message.ts';
import app from './app.json' with { type: 'json' };

export const fr: Record<MessageKey, string> = {
  ...app,
};
