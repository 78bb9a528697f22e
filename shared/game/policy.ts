import { z } from 'zod';
import { PHASES, WINDOWS, type WindowId } from './round.ts';

/** Which prompts the table answers for the player. It is no part of the rules. */
export const policySchema = z.strictObject({
  /**
   * A window that is not listed stops when a usable action suits it, such as a willpower bonus
   * after staging. A window with no usable action never stops.
   */
  stops: z.partialRecord(z.enum(Object.keys(WINDOWS) as WindowId[]), z.enum(['always', 'never'])),
  /**
   * By `AbilityRef.id`; one that is not listed asks. `always` uses a response at once and puts a
   * Forced effect first; `never` declines a response, and keeps an action from causing a stop.
   */
  abilities: z.record(z.string(), z.enum(['always', 'never'])),
  /** Stop at every window with a usable action, and ask about every response. */
  fullControl: z.boolean(),
  /** Pass every window until this phase next begins. */
  passUntil: z.enum(PHASES).optional(),
});

export type Policy = z.infer<typeof policySchema>;

export const DEFAULT_POLICY: Policy = { stops: {}, abilities: {}, fullControl: false };
