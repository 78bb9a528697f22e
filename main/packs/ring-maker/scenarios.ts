import { hostsOf, objectives, scenario } from '#main/engine/script/index.ts';
import * as brokenLands from '../voice-of-isengard/broken-lands.ts';
import * as mistyMountainOrcs from '../voice-of-isengard/misty-mountain-orcs.ts';
import * as secretStages from './celebrimbors-secret-stages.ts';
import * as celebrimborsSecret from './celebrimbors-secret.ts';

export const scenarios = [
  scenario({
    key: 'celebrimbors-secret',
    name: "Celebrimbor's Secret",
    summary:
      'Reach a hidden forge before the Orcs have ransacked the ruins, then win its treasure back from their master.',
    pack: "Celebrimbor's Secret",
    difficulty: 6,
    sets: [secretStages, celebrimborsSecret, mistyMountainOrcs, brokenLands],
    hints: { pursue: [{ cards: hostsOf(objectives) }] },
  }),
];
