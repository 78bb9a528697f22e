import {
  action,
  attackingEnemy,
  cardMakers,
  characters,
  choose,
  exhaust,
  forEachPlayer,
  forSomePlayer,
  hasTrait,
  ifSo,
  isCommitted,
  none,
  placeProgress,
  quest,
  removeFromQuest,
  removeProgress,
  self,
  seq,
  shadow,
  statOf,
  toDo,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { immune } from '../common.ts';

const { location, treachery } = cardMakers(
  { pack: 'Heirs of Númenor' },
  { encounterSet: 'Brooding Forest' },
);

const setback = shadow({
  label: 'The quest loses as much progress as the attacker has [threat].',
  effect: removeProgress(quest, statOf(attackingEnemy, 'threat')),
});

export const overgrownTrail = location(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9068',
    number: 46,
    name: 'Overgrown Trail',
    copies: 3,
    easyCopies: 1,
    threat: 4,
    questPoints: 6,
    traits: ['Forest'],
  },
  {
    scout: action({
      label: 'Exhaust one of your Rangers: this location gets 3 progress.',
      effect: choose(
        characters.of(you).that(hasTrait('Ranger')),
        (ranger) => toDo(exhaust(ranger), placeProgress(self, 3)),
        { asCost: true },
      ),
    }),
    shadow: setback,
  },
);

export const secludedGlade = location(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9073',
    number: 47,
    name: 'Secluded Glade',
    copies: 3,
    threat: 3,
    questPoints: 3,
    traits: ['Forest'],
  },
  { immune, shadow: setback },
);

const questers = characters.that(isCommitted);

export const lostCompanion = treachery(
  {
    id: '4823aae3-46ef-4a75-89f9-cbd3aa1b9053',
    number: 48,
    name: 'Lost Companion',
    copies: 2,
    easyCopies: 0,
  },
  {
    revealed: whenRevealed({
      label:
        'Every player withdraws one of their questing characters. If anyone is then left with none, everybody leaves the quest.',
      effect: seq(
        forEachPlayer(choose(questers.of(you), removeFromQuest)),
        ifSo(forSomePlayer(none(questers.of(you))), removeFromQuest(questers)),
      ),
    }),
  },
);
