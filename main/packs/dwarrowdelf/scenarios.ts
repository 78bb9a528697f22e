import { enemies, locations, scenario, titled } from '#main/engine/script/index.ts';
import * as deepsOfMoria from '../khazad-dum/deeps-of-moria.ts';
import * as goblinsOfTheDeep from '../khazad-dum/goblins-of-the-deep.ts';
import * as mistyMountains from '../khazad-dum/misty-mountains.ts';
import * as plunderingGoblins from '../khazad-dum/plundering-goblins.ts';
import * as road from './road-to-rivendell.ts';
import { roadToRivendell, shadowAndFlame } from './set.ts';
import * as flameStages from './shadow-and-flame-stages.ts';
import * as flame from './shadow-and-flame.ts';

export const scenarios = [
  scenario({
    key: 'road-to-rivendell',
    name: 'Road to Rivendell',
    summary: 'Escort Arwen along the Misty Mountains, where Orcs lie in ambush.',
    pack: roadToRivendell.pack,
    difficulty: 4,
    sets: [road, mistyMountains, plunderingGoblins],
    setAside: [road.arwenUndomiel],
  }),
  scenario({
    key: 'shadow-and-flame',
    name: 'Shadow and Flame',
    summary: 'Hold off a Balrog that heals every round, wound it, and cast it into the pit.',
    pack: shadowAndFlame.pack,
    difficulty: 8,
    sets: [flameStages, flame, deepsOfMoria, goblinsOfTheDeep],
    hints: {
      pursue: [
        { cards: enemies.that(titled("Durin's Bane")) },
        { cards: locations.that(titled('Dark Pit')) },
      ],
    },
    setAside: [flame.durinsBane, flame.darkPit],
  }),
];
