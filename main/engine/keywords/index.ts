import type { KeywordDef } from '../core/content.ts';
import { doomed } from './doomed.ts';
import { guarded } from './guarded.ts';
import { ranged } from './ranged.ts';
import { restricted } from './restricted.ts';
import { secrecy } from './secrecy.ts';
import { sentinel } from './sentinel.ts';
import { surge } from './surge.ts';
import { victory } from './victory.ts';

/** Keywords with the same trigger resolve in this order. */
export const keywords: readonly KeywordDef[] = [
  doomed,
  guarded,
  ranged,
  restricted,
  secrecy,
  sentinel,
  surge,
  victory,
];
