import { newFighter } from '#shared/sbg/rules/fight.ts';
import { model } from './samples.ts';

export const fighter = (who, choices = {}) => ({ ...newFighter(who), ...choices });

/** `facts` may give `good` and `evil` a banner or a barrier. */
export function fight(good, evil, facts = {}) {
  const side = (fighters, own) => ({ fighters, banner: false, barrier: null, ...own });
  const sides = { good: side(good, facts.good), evil: side(evil, facts.evil) };
  return { kind: 'fight', input: { sides, difficultTerrain: !!facts.difficultTerrain } };
}

const clear = { fence: 0, wall: 0, battlement: 0 };
const asking = (kind, usual) => (facts) => ({ kind, input: { ...usual, ...facts } });

export const shooting = asking('shooting', {
  ...{ shooter: model('Archer'), shooters: 1, missile: 'bow', strength: 2, movement: 'still' },
  ...{ obstacles: clear, intoCombat: false, heroicAccuracy: false, blindingLight: false },
  target: model('Orc'),
});
export const courage = asking('courage', {
  ...{ model: model('Man'), modifier: 0 },
  ...{ warHorn: false, rallyingPoint: false, dread: false, threeDice: false },
});
export const magic = asking('magic', {
  ...{ power: null, castValue: 3, castDice: 1, target: model('Orc'), resistDice: 0 },
  ...{ heroicResolve: false, fortifySpirit: 'none' },
});
export const terrain = asking('terrain', { model: model('Man'), burdens: {}, extraInches: 0 });
export const siege = asking('siege', {
  ...{ weapon: 'engine', crew: model('Crew'), structure: null, structureName: 'Gate' },
  ...{ target: model('Orc'), strength: 10, scatter: 'noOtherTarget', obstacles: clear },
  ...{ untrained: false, troll: false, flaming: false, carriers: 1, torch: true, onLadder: false },
  ...{ defenders: 1, climbers: 0, monstersPushing: 0, monstersClimbing: 0 },
});
