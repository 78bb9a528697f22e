import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from '#shared/text/hash.ts';
import type { Dice, Note, Throw } from './dice.ts';

export type AccountLine =
  (Throw & { faces: number[] }) | { note: Note; who: string; amount: number };

/** Dice that show what `face` gives. With an `account`, they write down what happens. */
export function diceFrom(face: () => number, account?: AccountLine[]): Dice {
  const dice: Dice = {
    d6(what) {
      const rolled = face();
      const last = account?.at(-1);
      const alike = last && 'faces' in last && last.purpose === what.purpose;
      const scored = alike && last.needs === what.needs && last.modifier === what.modifier;
      if (scored && last.who === what.who) last.faces.push(rolled);
      else account?.push({ ...what, faces: [rolled] });
      return rolled;
    },
    part: (roll) => roll(dice),
    through: (start, steps) => steps.reduce((state, step) => step(dice, state), start),
    tell: (note, who, amount = 0) => account?.push({ note, who, amount }),
  };
  return dice;
}

export function seededDice(seed: string, account?: AccountLine[]): Dice {
  const state = [0, 1, 2, 3].map((word) => hashText(`${word}:${seed}`) | 0);
  const generator = xoroshiro128plusFromState(state);
  return diceFrom(() => uniformInt(generator, 1, 6), account);
}
