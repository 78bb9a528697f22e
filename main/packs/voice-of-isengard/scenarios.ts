import { enemies, hostsOf, objectives, scenario, titled } from '#main/engine/script/index.ts';
import * as ancientForest from './ancient-forest.ts';
import * as brokenLands from './broken-lands.ts';
import * as intoFangorn from './into-fangorn.ts';
import * as mistyMountainOrcs from './misty-mountain-orcs.ts';
import { voiceOfIsengardSet } from './set.ts';
import * as toCatchAnOrc from './to-catch-an-orc.ts';
import * as wearyTravellers from './weary-travellers.ts';

const { pack } = voiceOfIsengardSet;

export const scenarios = [
  scenario({
    key: 'to-catch-an-orc',
    name: 'To Catch an Orc',
    summary:
      'Comb the mountains for an Orc chieftain hidden among your own cards, and take him alive before time runs out.',
    pack,
    difficulty: 4,
    sets: [toCatchAnOrc, mistyMountainOrcs, brokenLands],
    hints: { pursue: [{ cards: enemies.that(titled('Mugash')) }], pressAt: [2] },
    setAside: [toCatchAnOrc.mugash, toCatchAnOrc.mugashsGuard],
  }),
  scenario({
    key: 'into-fangorn',
    name: 'Into Fangorn',
    summary:
      'Catch your escaped prisoner again, and get him out of a forest whose trees undo your progress.',
    pack,
    difficulty: 6,
    sets: [intoFangorn, ancientForest, wearyTravellers],
    hints: { pursue: [{ cards: hostsOf(objectives) }], pressAt: [3] },
  }),
];
