// What is being asked on the odds screen. It is kept while the app runs.
import type { Model } from '#shared/sbg/profile.ts';
import type { Kind, Questions } from '#shared/sbg/question.ts';
import { newFighter } from '#shared/sbg/rules/fight.ts';
import { bySide, SIDES, type Side } from '#shared/sbg/tables.ts';
import { battleModels, copyOf, isInBattle, modelGroups, plainModel } from './models.ts';

const clearShot = { fence: 0, wall: 0, battlement: 0 };

export const asked = $state<{ kind: Kind }>({ kind: 'fight' });

export const questions = $state<Questions>({
  fight: {
    difficultTerrain: false,
    sides: bySide((side) => ({
      fighters: [newFighter(plainModel(side === 'good' ? 'captain' : 'orc'))],
      banner: false,
      barrier: null,
    })),
  },
  shooting: {
    ...{ shooter: plainModel('warrior'), shooters: 6, target: plainModel('orc') },
    ...{ missile: 'bow', strength: 2, movement: 'still', obstacles: { ...clearShot } },
    ...{ intoCombat: false, heroicAccuracy: false, blindingLight: false },
  },
  courage: {
    ...{ model: plainModel('warrior'), modifier: 0 },
    ...{ warHorn: false, rallyingPoint: false, dread: false, threeDice: false },
  },
  magic: {
    ...{ caster: plainModel('wizard'), power: null, castValue: 3, castDice: 2 },
    ...{ target: plainModel('captain'), resistDice: 1, heroicResolve: false },
    fortifySpirit: 'none',
  },
  terrain: { model: plainModel('warrior'), test: 'jump', burdens: {}, extraInches: 1 },
  siege: {
    ...{ weapon: 'engine', crew: plainModel('warrior'), target: plainModel('captain') },
    ...{ structure: null, structureName: '', strength: 10, scatter: 'opponentDiverts' },
    ...{ obstacles: { ...clearShot }, untrained: false, troll: false, flaming: false },
    ...{ carriers: 6, torch: true, onLadder: false },
    ...{ defenders: 1, climbers: 1, monstersPushing: 0, monstersClimbing: 0 },
  },
});

function everyModel(): Model[] {
  const { fight, shooting, courage, magic, terrain, siege } = questions;
  return [
    ...SIDES.flatMap((side) => fight.sides[side].fighters.map(({ model }) => model)),
    ...[shooting.shooter, shooting.target, courage.model, magic.caster, magic.target],
    ...[terrain.model, siege.crew, siege.target],
  ];
}

/** Gives the models of the battle what they have left, and every model its current name. */
export function catchUp(): void {
  const known = modelGroups().flatMap(({ models }) => models);
  for (const model of everyModel()) {
    const source = known.find(({ id }) => id === model.id);
    if (!source) continue;
    const { name, wounds, might, will, fate, mount, mountWounds } = copyOf(source);
    model.name = name;
    if (isInBattle(model)) Object.assign(model, { wounds, might, will, fate, mount, mountWounds });
  }
}

/** Makes a unit of the battle its side's one fighter. */
export function sendToFight(side: Side, unit: number): void {
  const model = battleModels(side)[unit];
  if (model) questions.fight.sides[side].fighters = [newFighter(copyOf(model))];
  asked.kind = 'fight';
}
