import { enemies, hasTrait, locations, scenario, titled } from '#main/engine/script/index.ts';
import * as brigands from '../heirs-of-numenor/brigands.ts';
import * as broodingForest from '../heirs-of-numenor/brooding-forest.ts';
import * as ravagingOrcs from '../heirs-of-numenor/ravaging-orcs.ts';
import * as streets from '../heirs-of-numenor/streets-of-gondor.ts';
import * as amonDinStages from './encounter-at-amon-din-stages.ts';
import * as amonDin from './encounter-at-amon-din.ts';
import * as druadanForest from './the-druadan-forest.ts';
import * as secrets from './the-stewards-fear-secrets.ts';
import * as stewardsFear from './the-stewards-fear.ts';

export const scenarios = [
  scenario({
    key: 'the-stewards-fear',
    name: "The Steward's Fear",
    summary: 'Search the underworld of Minas Tirith for a hidden plot, and the villain behind it.',
    pack: "The Steward's Fear",
    difficulty: 5,
    sets: [stewardsFear, secrets, streets, brigands],
    hints: {
      pursue: [
        { cards: locations, stage: 1 },
        { cards: locations, stage: 2 },
        { cards: enemies.that(hasTrait('Villain')) },
      ],
    },
  }),
  scenario({
    key: 'the-druadan-forest',
    name: 'The Drúadan Forest',
    summary:
      'Cross the Woses’ forest under their arrows, short of resources, and win over their chief.',
    pack: 'The Drúadan Forest',
    difficulty: 6,
    sets: [druadanForest, broodingForest],
    hints: { pursue: [{ cards: enemies.that(titled('Drû-buri-Drû')) }] },
  }),
  scenario({
    key: 'encounter-at-amon-din',
    name: 'Encounter at Amon Dîn',
    summary: 'Save more villagers than the Orcs can kill, and bring down Ghulat.',
    pack: 'Encounter at Amon Dîn',
    difficulty: 5,
    sets: [amonDinStages, amonDin, ravagingOrcs],
    hints: { pursue: [{ cards: enemies.that(titled('Ghulat')) }], pressAt: [1] },
  }),
];
