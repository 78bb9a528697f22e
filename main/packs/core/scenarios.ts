import {
  anyCard,
  campaignMode,
  enemies,
  hostsOf,
  objectives,
  titled,
  exists,
  lose,
  passive,
  scenario,
  thatPlayer,
  when,
} from '#main/engine/script/index.ts';
import { appointedByFate, mendor, scarred, valor } from '../revised-core/boons-and-burdens.ts';
import * as campaign from '../revised-core/mirkwood-paths.ts';
import { prisoner } from './dungeon.ts';
import { coreSet } from './set.ts';
import * as dolGuldurOrcs from './dol-guldur-orcs.ts';
import * as escape from './escape-from-dol-guldur.ts';
import * as journey from './journey-along-the-anduin.ts';
import * as passage from './passage-through-mirkwood.ts';
import * as sauronsReach from './saurons-reach.ts';
import * as spiders from './spiders-of-mirkwood.ts';
import * as wilderlands from './wilderlands.ts';

const { pack } = coreSet;

export const scenarios = [
  scenario({
    key: 'passage-through-mirkwood',
    name: 'Passage Through Mirkwood',
    summary: 'Carry a message through the spiders’ forest. The place to start.',
    pack,
    difficulty: 1,
    sets: [passage, spiders, dolGuldurOrcs],
    campaign: campaignMode(campaign.passageThroughMirkwood, mendor),
    hints: {
      pursue: [{ cards: anyCard.that(titled("Ungoliant's Spawn")), stage: 3 }],
      prepareAt: [1, 2],
    },
  }),
  scenario({
    key: 'journey-along-the-anduin',
    name: 'Journey Along the Anduin',
    summary:
      'Get past a Hill Troll, raft down the Great River, and survive the ambush on the shore.',
    pack,
    difficulty: 4,
    sets: [journey, sauronsReach, dolGuldurOrcs, wilderlands],
    campaign: campaignMode(campaign.journeyAlongTheAnduin, mendor, valor, scarred),
    hints: {
      pursue: [
        { cards: enemies.that(titled('Hill Troll')), stage: 1 },
        { cards: enemies, stage: 3 },
      ],
      prepareAt: [1],
    },
  }),
  scenario({
    key: 'escape-from-dol-guldur',
    name: 'Escape from Dol Guldur',
    summary: 'Free a captured hero from the Necromancer’s dungeons. Very hard with one deck.',
    pack,
    difficulty: 7,
    sets: [escape, spiders, dolGuldurOrcs],
    campaign: campaignMode(campaign.escapeFromDolGuldur, mendor, appointedByFate),
    hints: {
      pursue: [
        { cards: hostsOf(objectives) },
        { cards: enemies.that(titled('Nazgûl of Dol Guldur')) },
      ],
    },
    abilities: {
      abandoned: passive({
        label: 'The players lose if the prisoner’s player is eliminated.',
        on: when('eliminated'),
        if: exists(prisoner.of(thatPlayer)),
        effect: lose,
      }),
    },
  }),
];
