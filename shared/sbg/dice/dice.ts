// The rules are written once, as procedures over `Dice`. One kind of dice rolls them, and another
// goes through every way that they can fall, so the odds and a roll cannot disagree.

// prettier-ignore
type Purpose =
  | 'duel' | 'banner' | 'rollOff' | 'heroicStrike' | 'heroicStrength' | 'feint' | 'piercing'
  | 'bash' | 'stun' | 'hurl' | 'barge' | 'unyielding' | 'thrownRider' | 'hit' | 'inTheWay'
  | 'rider' | 'wound' | 'secondWound' | 'damage' | 'damageD3' | 'fate' | 'reroll' | 'courage' | 'cast'
  | 'resist' | 'test' | 'scatter' | 'ladder' | 'offLadder' | 'fuse' | 'detonation' | 'priority';

// prettier-ignore
export type Note =
  'might' | 'will' | 'wins' | 'saved' | 'wounded' | 'mountWounded' | 'prone' | 'struck' | 'inches';

/** Whose die it is and what it needs, for the account of a roll. */
export interface Throw {
  purpose: Purpose;
  who?: string;
  needs?: number;
  modifier?: number;
}

/** Takes a state and returns the next. States are plain JSON, and are never changed in place. */
export type Step<State> = (dice: Dice, state: State) => State;

export interface Dice {
  d6(what: Throw): number;
  /**
   * Runs `roll`. The ways that give equal results count as one from there on, which keeps the
   * exact odds quick. A `key` must hold all that the result depends on, and lets it be reused.
   */
  part<Result>(roll: (dice: Dice) => Result, key?: string): Result;
  /** Runs the steps in turn, merging equal states after each. */
  through<State>(start: State, steps: Step<State>[]): State;
  /** Adds a line to the account of a roll. */
  tell(note: Note, who: string, amount?: number): void;
}

export const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

export const d3 = (dice: Dice, what: Throw): number =>
  dice.part((inner) => Math.ceil(inner.d6(what) / 2), 'd3');

export const passes = (dice: Dice, what: Throw & { needs: number }): boolean =>
  dice.part((inner) => inner.d6(what) >= what.needs, `${what.needs}+`);

/** 0 with no dice. */
export function bestOf(dice: Dice, count: number, what: Throw): number {
  const another: Step<number> = (inner, best) => Math.max(best, inner.d6(what));
  return dice.part((inner) => inner.through(0, times(count, another)), `best of ${count}`);
}
