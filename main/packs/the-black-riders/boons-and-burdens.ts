import {
  action,
  adds,
  addToStaging,
  atEndOfPhase,
  atEndOfRound,
  cardMakers,
  choose,
  constant,
  delayed,
  discard,
  enemies,
  engage,
  engagedWith,
  firstPlayer,
  forced,
  isIn,
  pay,
  rule,
  self,
  setup,
  stagingArea,
  start,
  toVictoryDisplay,
  unlessPaid,
  untilEndOfRound,
  whenRevealed,
  you,
} from '#main/engine/script/index.ts';
import { withTheFirstPlayer } from '../common.ts';
import { theBlackRiders, ringIsExhausted, startsOnTheRingBearer } from './set.ts';

const { objective, treachery } = cardMakers(theBlackRiders, {
  encounterSet: 'A Shadow of the Past',
});

export const mrUnderhill = cardMakers(theBlackRiders, { sphere: 'neutral' }).attachment(
  {
    id: 'd0ed393c-162a-4715-bed4-e338c24e9e36',
    number: 17,
    name: 'Mr. Underhill',
    unique: true,
    subtype: 'boon',
    cost: 0,
    traits: ['Title'],
    keywords: { permanent: true, victory: 1 },
  },
  {
    setup: startsOnTheRingBearer,
    alias: action({
      label:
        'Put this in the victory display: one of your engaged enemies cannot attack you for the rest of the round.',
      cost: toVictoryDisplay(self),
      effect: choose(engagedWith(you), (foe) => untilEndOfRound(rule('cannot.attack', foe, you))),
    }),
  },
);

export const gildorInglorion = cardMakers(theBlackRiders, {}).objectiveAlly(
  {
    id: '6c04a40a-0666-4b4f-a768-ddff46857cf0',
    number: 77,
    code: '141077',
    name: 'Gildor Inglorion',
    unique: true,
    subtype: 'boon',
    willpower: 3,
    attack: 2,
    defense: 3,
    hitPoints: 3,
    traits: ['Noldor'],
  },
  {
    escorts: withTheFirstPlayer,
    departs: forced({
      label:
        'He is discarded as the round ends, unless the first player spends 1 [fellowship] resource.',
      on: atEndOfRound,
      effect: unlessPaid('Pay 1 to keep him', pay(1, 'fellowship'), discard(self)),
    }),
  },
);

export const gandalfsDelay = objective(
  {
    id: 'd95a6076-3ead-4ff6-a1ba-ca320d2bd4e1',
    number: 78,
    code: '141078',
    name: "Gandalf's Delay",
    subtype: 'burden',
  },
  {
    setup: setup({ label: 'It starts in the staging area.', effect: addToStaging(self) }),
    late: constant({
      label: 'Starting hands have one card fewer.',
      rules: [adds('openingHand', -1)],
    }),
  },
);

export const theRingDrawsThem = treachery(
  {
    id: '1c5f4854-c10c-430b-9c40-2d84c5997b8f',
    number: 79,
    code: '141079',
    name: 'The Ring Draws Them',
    subtype: 'burden',
    keywords: { surge: true },
  },
  {
    revealed: whenRevealed({
      label: 'As this phase ends, the first player is engaged by every staged enemy.',
      effect: start('drawn', 'phase'),
    }),
    drawn: delayed({
      label: 'The first player is engaged by every staged enemy.',
      on: atEndOfPhase(),
      effect: engage(enemies.that(isIn(stagingArea)), { player: firstPlayer }),
    }),
    irresistible: constant({
      label: 'With The One Ring exhausted, that cannot be cancelled.',
      if: ringIsExhausted,
      rules: [rule('cannot.beCancelled', self)],
    }),
  },
);
