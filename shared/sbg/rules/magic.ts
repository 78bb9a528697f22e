import { bestOf, times, type Dice, type Step } from '../dice/dice.ts';
import type { Trial } from '../dice/odds.ts';
import { mightOf, willOf, type Model, type Problems } from '../profile.ts';
import { FRIENDLY_POWERS, type POWERS } from '../tables.ts';
import { onDie, spendMight } from './test.ts';

interface Spell {
  caster?: string;
  target?: string;
  castValue: number;
  castDice: number;
  casterMight?: number;
  /** Those paid for with Will, which a natural 6 gives back. */
  resistDice?: number;
  freeDice?: number;
  resistBonus?: number;
  resistMight?: number;
}

function resist(dice: Dice, spell: Spell, needs: number): { best: number; refunded: number } {
  const what = { purpose: 'resist', who: spell.target, needs } as const;
  const paid: Step<{ best: number; refunded: number }> = (inner, { best, refunded }) => {
    const face = inner.d6(what);
    return { best: Math.max(best, face), refunded: refunded + Number(face === 6) };
  };
  const free = bestOf(dice, spell.freeDice ?? 0, what);
  return dice.through({ best: free, refunded: 0 }, times(spell.resistDice ?? 0, paid));
}

export function castSpell(spell: Spell): Trial {
  const { caster, target, castValue, casterMight = 0, resistDice = 0, resistMight = 0 } = spell;
  return (dice) => {
    const best = bestOf(dice, spell.castDice, { purpose: 'cast', who: caster, needs: castValue });
    const short = Math.max(0, castValue - best);
    const cast = short <= casterMight;
    const casterSpent = spendMight(dice, caster, cast ? short : 0);
    const opposed = cast && resistDice + (spell.freeDice ?? 0) > 0;
    const roll = opposed ? resist(dice, spell, best + short) : undefined;
    const gap = roll ? Math.max(0, best + short - onDie(roll.best + (spell.resistBonus ?? 0))) : 0;
    const resisted = opposed && gap <= resistMight;
    return [
      { what: 'takesEffect', value: cast && !resisted },
      { what: 'cast', value: cast },
      { what: 'resisted', value: resisted },
      { what: 'mightSpent', who: caster, value: casterSpent },
      { what: 'willSpent', who: target, value: roll ? resistDice - roll.refunded : 0 },
      { what: 'mightSpent', who: target, value: spendMight(dice, target, resisted ? gap : 0) },
    ];
  };
}

export const FORTIFICATIONS = ['none', 'fortified', 'channelled'] as const;

export interface Magic {
  caster: Model;
  /** Its casting value is `castValue`. */
  power: keyof typeof POWERS | null;
  castValue: number;
  castDice: number;
  target: Model;
  resistDice: number;
  heroicResolve: boolean;
  fortifySpirit: (typeof FORTIFICATIONS)[number];
}

export const canBeResisted = ({ power }: Magic): boolean =>
  !power || !FRIENDLY_POWERS.includes(power);

export function magicTrial(magic: Magic): Trial {
  const { caster, target, castValue, castDice, resistDice, fortifySpirit } = magic;
  const casting = { castValue, castDice, caster: caster.name, casterMight: mightOf(caster) };
  if (!canBeResisted(magic)) {
    const trial = castSpell(casting);
    return (dice) => trial(dice).filter(({ what, who }) => what === 'takesEffect' || who);
  }
  const resistant = target.rules.includes('resistantToMagic');
  return castSpell({
    ...{ ...casting, resistDice, target: target.name },
    resistMight: mightOf(target),
    freeDice: Number(resistant) + Number(magic.heroicResolve) + (fortifySpirit === 'none' ? 0 : 2),
    resistBonus: Number(fortifySpirit === 'channelled'),
  });
}

export function magicProblems(magic: Magic): Problems {
  const problems: Problems = {};
  const spenders = { castDice: magic.caster, resistDice: magic.target };
  for (const field of ['castDice', 'resistDice'] as const) {
    if (field === 'resistDice' && !canBeResisted(magic)) continue;
    const params = { name: spenders[field].name, will: willOf(spenders[field]) };
    if (magic[field] > params.will) problems[field] = { key: 'sbg.problem.willShort', params };
  }
  if (magic.caster.rules.includes('willOfEvil') && magic.castDice === willOf(magic.caster))
    problems.castDice = { key: 'sbg.problem.lastWill' };
  return problems;
}
