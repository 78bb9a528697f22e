import { times, type Dice } from '../dice/dice.ts';
import type { Trial } from '../dice/odds.ts';
import { sum } from '../force.ts';
import { mightOf, willOf, type Model } from '../profile.ts';
import { onProfile, spendMight } from './test.ts';

export interface Nerve {
  who?: string;
  courage: number;
  modifier?: number;
  will?: number;
  might?: number;
  fearless?: boolean;
  threeDiceDropHighest?: boolean;
}

export const nerveOf = (model: Model): Nerve => ({
  who: model.name,
  courage: model.courage,
  will: willOf(model),
  might: mightOf(model),
  fearless: model.rules.includes('fearless'),
});

/** Spends Will and then Might, and only if that passes the test. */
export function testCourage(
  dice: Dice,
  { who, courage, modifier = 0, will = 0, might = 0, fearless, threeDiceDropHighest }: Nerve,
): { passed: boolean; will: number; might: number } {
  if (fearless) return { passed: true, will: 0, might: 0 };
  return dice.part((inner) => {
    const needs = 10 - onProfile(courage + modifier);
    const faces = times(threeDiceDropHighest ? 3 : 2, 0).map(() =>
      inner.d6({ purpose: 'courage', who, needs: Math.max(2, needs) }),
    );
    const short = Math.max(0, needs - sum(faces.sort((a, b) => a - b).slice(0, 2)));
    if (short > will + might) return { passed: false, will: 0, might: 0 };
    const willSpent = Math.min(short, will);
    if (willSpent > 0) inner.tell('will', who ?? '', willSpent);
    return { passed: true, will: willSpent, might: spendMight(inner, who, short - willSpent) };
  });
}

export function courageTest(nerve: Nerve): Trial {
  const { who } = nerve;
  return (dice) => {
    const { passed, will, might } = testCourage(dice, nerve);
    const unaided = { what: 'passesUnaided', value: passed && will + might === 0 } as const;
    return [
      { what: 'passes', value: passed },
      ...(nerve.will || nerve.might ? [unaided] : []),
      { what: 'willSpent', who, value: will },
      { what: 'mightSpent', who, value: might },
    ];
  };
}

export interface Courage {
  model: Model;
  warHorn: boolean;
  rallyingPoint: boolean;
  /** A Harbinger of Evil or an Ancient Evil, which do not add up. */
  dread: boolean;
  threeDice: boolean;
  modifier: number;
  /** The hero that it guards has been slain or has left the table. */
  wardLost?: boolean;
}

export const hasWard = ({ rules }: Model): boolean =>
  rules.includes('bodyguard') || rules.includes('swornProtector');

export function courageTrial(test: Courage): Trial {
  const { model, warHorn, rallyingPoint, dread, threeDice } = test;
  const modifier = test.modifier + Number(warHorn) + Number(rallyingPoint) - Number(dread);
  const nerve = nerveOf(model);
  const fearless = nerve.fearless || (hasWard(model) && !test.wardLost);
  return courageTest({ ...nerve, fearless, modifier, threeDiceDropHighest: threeDice });
}
