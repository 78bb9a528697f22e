import { z } from 'zod';
import { settingsSchema, type Settings } from '#shared/settings.ts';
import { call } from './call.ts';

export const settingsCalls = {
  'settings.get': call(z.undefined()).returns<Settings>(),
  'settings.set': call(settingsSchema.partial().strict()).returns<Settings>(),
};
