import type { Language } from '#shared/messages/language.ts';
import { translate } from '#shared/messages/translate.ts';
import './messages/index.ts';
import { plainWarrior, type ModelProfile } from './profile.ts';
import { keysOf } from './tables.ts';

const EXAMPLES = {
  boromir: {
    ...{ points: 160, fight: 6, shoot: 4, strength: 4, defence: 6, attacks: 3, wounds: 3 },
    ...{ courage: 6, might: 6, will: 3, fate: 3 },
  },
  faramir: {
    ...{ points: 80, fight: 5, shoot: 3, strength: 4, defence: 5, attacks: 2, wounds: 2 },
    ...{ courage: 6, might: 3, will: 3, fate: 2 },
  },
  legolas: {
    ...{ points: 100, fight: 6, shoot: 3, strength: 4, defence: 4, attacks: 2, wounds: 2 },
    ...{ courage: 6, might: 3, will: 2, fate: 3, missile: 'elfBow' },
  },
  saruman: {
    ...{ points: 180, fight: 5, shoot: 4, strength: 4, defence: 5, attacks: 1, wounds: 3 },
    ...{ courage: 7, might: 3, will: 6, fate: 3 },
    actions: ['channelling'],
    rules: ['staffOfPower'],
    powers: [
      { power: 'immobilise', range: 18, cast: 2 },
      { power: 'terrifyingAura', range: 0, cast: 2 },
      { power: 'command', range: 18, cast: 3 },
      { power: 'sorcerousBlast', range: 12, cast: 4 },
      { power: 'flameburst', range: 6, cast: 5 },
    ],
  },
} satisfies Record<string, Partial<ModelProfile>>;

/** The four heroes that the rulebook prints, with as much as it gives of each. */
export function exampleProfiles(language: Language): ModelProfile[] {
  return keysOf(EXAMPLES).map((hero) => ({
    ...plainWarrior(`example-${hero}`, translate(language, `sbg.example.${hero}`)),
    ...structuredClone(EXAMPLES[hero]),
    hero: true,
    keywords: translate(language, `sbg.example.${hero}.keywords`),
    notes: translate(language, hero === 'saruman' ? 'sbg.example.ownRules' : 'sbg.example.partial'),
  }));
}
