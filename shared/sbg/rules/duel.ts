import { bestOf, d3, passes, type Dice, type Step } from '../dice/dice.ts';
import { bySide, enemyOf, SIDES, type Manoeuvre, type Side } from '../tables.ts';
import { onDie, onProfile, spendMight } from './test.ts';

export interface Duellist {
  name: string;
  duelDice: number;
  fight: number;
  duelModifier?: number;
  might?: number;
  heroicStrike?: boolean;
  /** Its Fight is halved, as against the Ring's wearer. */
  halved?: boolean;
  manoeuvre?: Manoeuvre;
}

export interface DuelSide<Model extends Duellist = Duellist> {
  models: Model[];
  banner?: boolean;
  elvenMade?: boolean;
}

/** Dice that are worth the same: one hero's, or those of all the others with one modifier. */
interface Hand {
  models: Duellist[];
  count: number;
  modifier: number;
  might: number;
}

interface Rolled {
  /** The side with the higher Fight. */
  edge: Side | null;
  /** The best modified die of each hand. */
  best: Record<Side, number[]>;
  /** Whether the side can still re-roll. */
  banner: Record<Side, boolean>;
}

interface Verdict {
  winner: Side;
  /** The Might that each side spent, and which of its models did. */
  bids: Record<Side, { model: number; spent: number } | null>;
}

/** The most promising first. */
function handsOf({ models }: DuelSide): Hand[] {
  const rolling = models.filter(({ duelDice }) => duelDice > 0);
  return [...Map.groupBy(rolling, (model) => (model.might ? model : (model.duelModifier ?? 0)))]
    .map(([, group]) => ({
      models: group,
      count: group.reduce((count, { duelDice }) => count + duelDice, 0),
      modifier: group[0]?.duelModifier ?? 0,
      might: group[0]?.might ?? 0,
    }))
    .sort((a, b) => b.modifier + b.might - (a.modifier + a.might));
}

export const halfOf = (fight: number): number => Math.ceil(fight / 2);

function fightOf(dice: Dice, model: Duellist): number {
  const { name: who, fight, heroicStrike, halved, manoeuvre } = model;
  if (manoeuvre === 'whirl') return 1;
  const raised = heroicStrike
    ? onProfile(fight + dice.d6({ purpose: 'heroicStrike', who }))
    : fight;
  const left = halved ? halfOf(raised) : raised;
  return manoeuvre === 'feint' ? onProfile(left - d3(dice, { purpose: 'feint', who })) : left;
}

function highest<Item>(
  dice: Dice,
  items: Item[],
  roll: (dice: Dice, item: Item) => number,
): number {
  const steps = items.map<Step<number>>(
    (item) => (inner, best) => Math.max(best, roll(inner, item)),
  );
  return dice.through(0, steps);
}

const rollHand = (dice: Dice, { models, modifier }: Hand): number =>
  highest(dice, models, (inner, { name, duelDice }) =>
    onDie(bestOf(inner, duelDice, { purpose: 'duel', who: name, modifier }) + modifier),
  );

/** Above 0 when the side is winning, and 0 when it would come to a roll-off. */
function lead(side: Side, scores: Record<Side, number>, edge: Side | null): number {
  return scores[side] - scores[enemyOf(side)] || (edge ? (edge === side ? 1 : -1) : 0);
}

/** Plans a duel once, so that it can be rolled many times. */
export function duel(sides: Record<Side, DuelSide>): (dice: Dice) => Verdict {
  const hands = bySide((side) => handsOf(sides[side]));
  const withMight = (side: Side, best: number[]): number[] =>
    best.map((die, at) => onDie(die + (hands[side][at]?.might ?? 0)));
  const standing = ({ best }: Rolled): Record<'dice' | 'reach', Record<Side, number>> => ({
    dice: bySide((side) => Math.max(...best[side])),
    reach: bySide((side) => Math.max(...withMight(side, best[side]))),
  });

  /** The hand in which a side re-rolls a die, or -1. */
  function handToReroll(side: Side, rolled: Rolled): number {
    const { dice, reach } = standing(rolled);
    const outlook = lead(side, reach, rolled.edge);
    if (outlook < 0) return 0;
    if (outlook > 0 && lead(side, dice, rolled.edge) > 0) return -1;
    const best = rolled.best[side];
    const reaches = withMight(side, best);
    const matched = (at: number): boolean =>
      best.some(
        (die, other) =>
          other !== at && die >= (best[at] ?? 0) && (reaches[other] ?? 0) >= (reaches[at] ?? 0),
      );
    const spare = hands[side].findIndex(({ count }, at) => count > 1 || matched(at));
    if (spare >= 0) return spare;
    return outlook === 0 && (best[0] ?? 0) <= 3 ? 0 : -1;
  }

  /** The side that is behind goes first, and the other may answer at the next step. */
  const useBanner: Step<Rolled> = (dice, rolled) => {
    const goodFirst = lead('good', standing(rolled).reach, rolled.edge) <= 0;
    for (const side of goodFirst ? SIDES : SIDES.toReversed()) {
      const at = rolled.banner[side] ? handToReroll(side, rolled) : -1;
      const hand = hands[side][at];
      if (!hand) continue;
      const { modifier, models } = hand;

      const kept = hand.count > 1 ? (rolled.best[side][at] ?? 0) : 0;
      const what = { purpose: 'banner', who: models[0]?.name, modifier } as const;
      const best = dice.part(
        (inner) => Math.max(kept, onDie(inner.d6(what) + modifier)),
        `banner ${kept} ${modifier}`,
      );
      return {
        ...rolled,
        best: { ...rolled.best, [side]: rolled.best[side].with(at, best) },
        banner: { ...rolled.banner, [side]: false },
      };
    }
    return rolled;
  };

  /** The hero nearest to `score` pays for it. */
  function bid(dice: Dice, side: Side, best: number[], score: number): Verdict['bids'][Side] {
    const [cheapest] = hands[side]
      .map((hand, at) => ({ ...hand, cost: Math.max(0, score - (best[at] ?? 0)) }))
      .filter(({ cost, might }) => cost <= might)
      .sort((a, b) => a.cost - b.cost);
    const hero = cheapest?.models[0];
    if (!hero || cheapest.cost === 0) return null;
    const spent = spendMight(dice, hero.name, cheapest.cost);
    return { model: sides[side].models.indexOf(hero), spent };
  }

  function settle(dice: Dice, rolled: Rolled): Verdict {
    const { dice: shown, reach } = standing(rolled);
    const outlook = lead('good', reach, rolled.edge);
    if (outlook === 0) {
      const bids = bySide((side) => bid(dice, side, rolled.best[side], reach[side]));
      const needs = 4 - Number(!!sides.good.elvenMade) + Number(!!sides.evil.elvenMade);
      return { winner: passes(dice, { purpose: 'rollOff', needs }) ? 'good' : 'evil', bids };
    }
    const winner = outlook > 0 ? 'good' : 'evil';
    const score = shown[enemyOf(winner)] + Number(rolled.edge !== winner);
    const bids = bySide((side) =>
      side === winner ? bid(dice, side, rolled.best[side], score) : null,
    );
    return { winner, bids };
  }

  function rollDice(dice: Dice): Rolled {
    const edge = dice.part((inner): Rolled['edge'] => {
      const { good, evil } = bySide((side) => highest(inner, sides[side].models, fightOf));
      return good === evil ? null : good > evil ? 'good' : 'evil';
    });
    const best = bySide((side) => hands[side].map((hand) => rollHand(dice, hand)));
    return { edge, best, banner: bySide((side) => !!sides[side].banner) };
  }

  return (dice) =>
    dice.part((inner) => settle(inner, useBanner(inner, useBanner(inner, rollDice(inner)))));
}
