import { z } from 'zod';
import { call } from '#shared/ipc/call.ts';
import type { Battle } from './battle.ts';
import type { Force } from './force.ts';
import type { ModelProfile } from './profile.ts';

export interface Armoury {
  profiles: ModelProfile[];
  forces: Force[];
  /** The last played first. */
  battles: Battle[];
  /** How many rows this release cannot read. They are left untouched. */
  unread: number;
}

const shelf = z.enum(['profiles', 'forces', 'battles']);
export type Shelf = z.infer<typeof shelf>;

// The service checks each document, which keeps the game's schemas out of start-up.
export const sbgCalls = {
  'sbg.load': call(z.undefined()).returns<Armoury>(),
  'sbg.saveProfile': call(z.custom<ModelProfile>()).returns(),
  'sbg.saveForce': call(z.custom<Force>()).returns(),
  'sbg.saveBattle': call(z.custom<Battle>()).returns(),
  'sbg.remove': call(z.object({ shelf, id: z.string() })).returns(),
};
