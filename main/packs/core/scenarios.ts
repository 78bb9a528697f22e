import {
  exists,
  inPlay,
  isFaceDown,
  lose,
  passive,
  scenario,
  thatPlayer,
  when,
} from '#main/engine/script/index.ts';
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
  }),
  scenario({
    key: 'journey-along-the-anduin',
    name: 'Journey Along the Anduin',
    summary:
      'Get past a Hill Troll, raft down the Great River, and survive the ambush on the shore.',
    pack,
    difficulty: 4,
    sets: [journey, sauronsReach, dolGuldurOrcs, wilderlands],
  }),
  scenario({
    key: 'escape-from-dol-guldur',
    name: 'Escape from Dol Guldur',
    summary: 'Free a captured hero from the Necromancer’s dungeons. Very hard with one deck.',
    pack,
    difficulty: 7,
    sets: [escape, spiders, dolGuldurOrcs],
    abilities: {
      abandoned: passive({
        label: 'The players lose if the prisoner’s player is eliminated.',
        on: when('eliminated'),
        if: exists(inPlay.that(isFaceDown).of(thatPlayer)),
        effect: lose,
      }),
    },
  }),
];
