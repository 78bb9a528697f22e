import { z } from 'zod';
import { call } from './call.ts';

export const desktopCalls = {
  'desktop.copy': call(z.string()).returns(),
};
