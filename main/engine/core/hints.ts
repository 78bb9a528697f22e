import type { CardSet, Condition } from './ability.ts';

/** Advice on some of a scenario's cards. In it, `self` is the current stage. */
interface Advice {
  cards: CardSet;
  if?: Condition;
}

/** What a scenario tells the bots of its goals. The rules never read it. */
export interface Hints {
  /** Enemies to engage and destroy, locations to explore and objectives to claim. */
  pursue?: readonly Advice[];
  /** Enemies, locations and objectives to leave where they are. */
  avoid?: readonly Advice[];
  /** Characters whose loss would lose the game. */
  protect?: readonly Advice[];
  /** While it holds, the next stage is best put off until the players' side is strong. */
  prepare?: Condition;
}
