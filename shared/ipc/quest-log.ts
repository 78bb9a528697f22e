import { z } from 'zod';
import { LANGUAGES } from '#shared/messages/language.ts';
import type { Entry } from '#shared/quest-log/entry.ts';
import { SUBJECTS, type Found, type QuestTally, type WinRate } from '#shared/quest-log/filter.ts';
import { draftSchema, filterSchema as filter } from '#shared/quest-log/schemas.ts';
import { call, id } from './call.ts';

export const questLogCalls = {
  'questLog.find': call(filter).returns<Found>(),
  'questLog.entries': call(z.array(id)).returns<Entry[]>(),
  /** Logs a tabletop game, and returns its entry's id. */
  'questLog.add': call(draftSchema).returns<number>(),
  'questLog.edit': call(z.strictObject({ id, draft: draftSchema })).returns(),
  'questLog.delete': call(z.strictObject({ id })).returns(),
  'questLog.restore': call(z.strictObject({ id })).returns(),
  /** The most played first. */
  'questLog.rates': call(z.strictObject({ by: z.enum(SUBJECTS), filter })).returns<WinRate[]>(),
  'questLog.map': call(filter).returns<QuestTally[]>(),
  /** Saves a CSV file where the player chooses. Returns its name, or nothing if they cancel. */
  'questLog.export': call(z.strictObject({ filter, language: z.enum(LANGUAGES) })).returns<
    string | undefined
  >(),
};
