// The models that a question can be asked about.
import { modelOf, modelsLeft, UNLISTED } from '#shared/sbg/battle.ts';
import { exampleProfiles } from '#shared/sbg/examples.ts';
import { plainWarrior, type Model } from '#shared/sbg/profile.ts';
import { keysOf, SIDES, type Side } from '#shared/sbg/tables.ts';
import { language, t } from '../../app/i18n.ts';
import { armoury, forceName } from '../armoury.svelte.ts';

const HERO = { hero: true, strength: 4, wounds: 2, might: 2, will: 1, fate: 1 };

/** Round figures to start from, not profiles of the game. */
const PLAIN = {
  warrior: {},
  orc: { shoot: 5, courage: 2 },
  captain: { ...HERO, fight: 4, defence: 6, attacks: 2, courage: 4 },
  wizard: { ...HERO, fight: 4, courage: 6, will: 4 },
  monster: { monster: true, fight: 6, strength: 6, defence: 6, attacks: 3, wounds: 3 },
} satisfies Record<string, Partial<Model>>;

export const plainModel = (kind: keyof typeof PLAIN): Model => ({
  ...plainWarrior(`plain-${kind}`, t(`sbg.model.${kind}`)),
  ...PLAIN[kind],
});

/** A copy to adjust, under a name that fits a sentence: "Boromir", without his titles. */
export const copyOf = (model: Model): Model => ({
  ...structuredClone(model),
  name: /^[^,(]+(?=,)/.exec(model.name)?.[0] ?? model.name,
});

export const isInBattle = ({ id }: Model): boolean => id.startsWith('battle-');

/** A side of the battle that is shown, by unit. One that has left the table is `undefined`. */
export function battleModels(side: Side): (Model | undefined)[] {
  const { battle, table } = armoury;
  return (table?.units[side] ?? []).map(({ unit, left }, at) => {
    if (modelsLeft(left) === 0 || unit.profile.id === UNLISTED) return undefined;
    return { ...modelOf(unit, left), id: `battle-${battle?.id}-${side}-${at}` };
  });
}

export function modelGroups(): { title: string; models: Model[] }[] {
  const { battle, profiles } = armoury;
  const examples = exampleProfiles(language()).filter(({ id }) =>
    profiles.every((saved) => saved.id !== id),
  );
  return [
    ...SIDES.map((side) => ({
      title: battle ? t('sbg.model.inBattle', { army: forceName(battle.armies[side]) }) : '',
      models: battleModels(side).flatMap((model) => model ?? []),
    })),
    { title: t('sbg.model.mine'), models: profiles },
    { title: t('sbg.model.examples'), models: examples },
    { title: t('sbg.model.plain'), models: keysOf(PLAIN).map(plainModel) },
  ].filter(({ models }) => models.length > 0);
}
