import type { KeywordDef } from '../core/content.ts';
import { doomed } from './doomed.ts';
import { guarded } from './guarded.ts';
import { hinder } from './hinder.ts';
import { ranged } from './ranged.ts';
import { restricted } from './restricted.ts';
import { sack } from './sack.ts';
import { scour } from './scour.ts';
import { searches } from './searches.ts';
import { secrecy } from './secrecy.ts';
import { sentinel } from './sentinel.ts';
import { surge } from './surge.ts';
import { time } from './time.ts';
import { venom } from './venom.ts';
import { victory } from './victory.ts';

/** Keywords with the same trigger resolve in this order. */
export const keywords: readonly KeywordDef[] = [
  doomed,
  guarded,
  hinder,
  ranged,
  restricted,
  sack,
  secrecy,
  scour,
  searches,
  sentinel,
  surge,
  time,
  venom,
  victory,
];
