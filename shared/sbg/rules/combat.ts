// A whole fight: the duel, then what follows from it.
import { d3, type Dice, type Step } from '../dice/dice.ts';
import type { Fact, Trial } from '../dice/odds.ts';
import { bySide, enemyOf, SIDES, type Side } from '../tables.ts';
import { duel, type DuelSide } from './duel.ts';
import { harmFacts, healthOf, knockDown, takeHits, throwRider } from './harm.ts';
import { Striker, type Combatant, type Loser } from './strikes.ts';
import { onProfile } from './test.ts';

export type Band = DuelSide<Combatant>;

interface Aftermath {
  /** Each winner's Strength for this fight, and the Might that it has left. */
  winners: { strength: number; might: number }[];
  losers: Loser[];
}

const usableMight = (model: Combatant): number => (model.mightAfterDuel ? (model.might ?? 0) : 0);

const unhurt = (model: Combatant): Loser => ({
  ...healthOf(model),
  might: usableMight(model),
  defence: model.defence,
});

function isFelledBy(foe: Combatant, { charge }: Combatant, strength: number): boolean {
  if (charge === 'monstrous' && foe.strength < strength) return true;
  return !!charge && !foe.mount && !foe.monster && foe.strength < 6;
}

/** A Bash comes first, so that the others strike a prone model, and Hurl and Barge come last. */
function turnOf({ manoeuvre }: Combatant): number {
  return manoeuvre === 'bash' ? 0 : manoeuvre === 'hurl' ? 2 : manoeuvre === 'barge' ? 3 : 1;
}

/** All that follows a won duel. `foes` are the engaged losers. */
export function aftermath(dice: Dice, winners: Combatant[], foes: Combatant[]): Aftermath {
  const onFoes = (
    change: (dice: Dice, foe: Combatant, loser: Loser, state: Aftermath) => Partial<Loser>,
  ): Step<Aftermath>[] =>
    foes.map((foe, at) => (inner, state) => {
      const loser = state.losers[at] ?? unhurt(foe);
      const changed = { ...loser, ...change(inner, foe, loser, state) };
      return { ...state, losers: state.losers.with(at, changed) };
    });

  const heroicStrength = winners.flatMap<Step<Aftermath>>((model, at) => {
    if (!model.heroicStrength) return [];
    return (inner, state) => {
      const gain = d3(inner, { purpose: 'heroicStrength', who: model.name });
      const stronger = { strength: onProfile(model.strength + gain), might: usableMight(model) };
      return { ...state, winners: state.winners.with(at, stronger) };
    };
  });
  const exposed = onFoes((inner, { manoeuvre, name: who, defence }) =>
    manoeuvre === 'piercing'
      ? { defence: onProfile(defence - d3(inner, { purpose: 'piercing', who })) }
      : {},
  );
  const ridden = onFoes((inner, foe, loser, state) =>
    winners.some((model, at) => isFelledBy(foe, model, state.winners[at]?.strength ?? 0))
      ? knockDown(inner, { ...foe, defence: loser.defence }, loser)
      : {},
  );
  const strikes = [...winners.entries()]
    .sort(([, a], [, b]) => turnOf(a) - turnOf(b))
    .map<Step<Aftermath>>(([at, model]) => (inner, state) => {
      const { strength = 0, might = 0 } = state.winners[at] ?? {};
      const turn = new Striker(model, strength, foes).act(inner, state.losers, might);
      // Its Strength has served, and forgetting it merges more ways.
      const done = { strength: 0, might: turn.might };
      return { winners: state.winners.with(at, done), losers: turn.losers };
    });
  const thrown = onFoes((inner, foe, loser) =>
    loser.unhorsed ? throwRider(inner, { ...foe, defence: loser.defence }, loser) : {},
  );
  const stabbed = onFoes((inner, foe, loser) =>
    foe.manoeuvre === 'stab' ? takeHits(inner, foe, loser, [2]) : {},
  );

  const start = {
    winners: winners.map((model) => ({ strength: model.strength, might: usableMight(model) })),
    losers: foes.map(unhurt),
  };
  return dice.through(start, [heroicStrength, exposed, ridden, strikes, thrown, stabbed].flat());
}

function loserFacts(model: Combatant, loser: Loser): Fact[] {
  const alive = loser.wounds > 0;
  return [
    ...harmFacts(model, loser),
    { what: 'knockedProne', who: model.name, value: alive && loser.prone && !model.prone },
    { what: 'stunned', who: model.name, value: alive && !!loser.stunned },
  ];
}

export function combat(bands: Record<Side, Band>): Trial {
  const rollDuel = duel(bands);
  return (dice) => {
    const { winner, bids } = rollDuel(dice);
    const models = bySide((side) =>
      bands[side].models.map((model, at) => {
        const bid = bids[side];
        return bid?.model === at ? { ...model, might: (model.might ?? 0) - bid.spent } : model;
      }),
    );
    const engaged = bySide((side) => models[side].filter((model) => model.engaged));
    dice.tell('wins', winner);
    const after = aftermath(dice, models[winner], engaged[enemyOf(winner)]);

    const facts: Fact[] = SIDES.map((side) => ({ what: `${side}Wins`, value: side === winner }));
    const details: Fact[] = [];
    for (const side of SIDES.toReversed()) {
      const health = side === winner ? engaged[side].map(unhurt) : after.losers;
      const slain = health.filter(({ wounds }) => wounds === 0).length;
      const who = health.length === 1 ? engaged[side][0]?.name : undefined;
      facts.push({ what: `${side}Slain`, who, value: slain === health.length });
      if (health.length > 1) facts.push({ what: `${side}Casualties`, value: slain });
      models[side].forEach((model, at) => {
        const own = health[engaged[side].indexOf(model)];
        // A lone model's death is its side's, which is already told.
        if (own) details.push(...loserFacts(model, own).slice(health.length > 1 ? 0 : 1));
        const before = (bands[side].models[at]?.might ?? 0) + (model.actionCost ?? 0);
        if (!before) return;
        const left = (side === winner ? after.winners[at] : own)?.might ?? usableMight(model);
        const value = before - (model.might ?? 0) + usableMight(model) - left;
        details.push({ what: 'mightSpent', who: model.name, value });
      });
    }
    return [...facts, ...details];
  };
}
