import type { KeywordDef } from '../core/content.ts';
import { archery } from './archery.ts';
import { battle } from './battle.ts';
import { doomed } from './doomed.ts';
import { guarded } from './guarded.ts';
import { hinder } from './hinder.ts';
import { prowl } from './prowl.ts';
import { ranged } from './ranged.ts';
import { restricted } from './restricted.ts';
import { sack } from './sack.ts';
import { scour } from './scour.ts';
import { searches } from './searches.ts';
import { secrecy } from './secrecy.ts';
import { sentinel } from './sentinel.ts';
import { siege } from './siege.ts';
import { surge } from './surge.ts';
import { time } from './time.ts';
import { underworld } from './underworld.ts';
import { venom } from './venom.ts';
import { victory } from './victory.ts';
import { villagers } from './villagers.ts';

/** Keywords with the same trigger resolve in this order. */
export const keywords: readonly KeywordDef[] = [
  archery,
  battle,
  doomed,
  guarded,
  hinder,
  prowl,
  ranged,
  restricted,
  sack,
  secrecy,
  scour,
  searches,
  sentinel,
  siege,
  surge,
  time,
  underworld,
  venom,
  victory,
  villagers,
];
