// By id: the database misspells two of these names, and several texts leave the ban out.
import type { Player } from '../players.ts';
import type { Rule } from './problem.ts';

const banned = (rule: Rule, ids: string): [string, Rule][] =>
  ids.split(/\s+/).map((id) => [id, rule]);

const RINGWRAITHS = 'LE-50 LE-51 LE-52 LE-53 LE-54 LE-55 LE-56 LE-57 LE-58';
const UNLEASHED = 'LE-161 LE-162 LE-182 LE-193 LE-198 LE-200 LE-222 LE-248 LE-257';

/** The cards that a player may not include, each with the rule that says so. */
export const BANS: Partial<Record<Player, Map<string, Rule>>> = {
  'fallen-wizard': new Map([
    ...banned(
      'whiteHand',
      `TW-205 TW-239 TW-247 TW-294 TD-169 DM-141 DM-164 LE-201 LE-203 LE-204 LE-208 LE-209
       AS-49 AS-56 AS-71 AS-107`,
    ),
    ...banned('1.3.F', 'LE-167'),
    ...banned('card', 'BA-43'),
  ]),
  balrog: new Map(
    banned(
      'balrog',
      `TW-12 DM-107 LE-167 LE-170 LE-174 LE-183 LE-190 LE-201 LE-203 LE-205 LE-209 LE-223 LE-242
       LE-255 AS-71 AS-72 AS-73 AS-77 AS-94 AS-96 AS-107 AS-126 WH-41 WH-44 WH-46 BA-43
       ${RINGWRAITHS} ${UNLEASHED}`,
    ),
  ),
};
