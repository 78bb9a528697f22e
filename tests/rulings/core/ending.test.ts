import { expect, test } from 'vitest';
import {
  attackedBy,
  FOE,
  hurt,
  PLACE,
  questing,
  revealing,
} from '#tests/support/table/openings.ts';
import { DOL_GULDUR, MIRKWOOD, resolving } from './support.ts';

test('elimination-01: staging goes on without the eliminated player', () => {
  const t = revealing('Cavern Guardian', {
    threat: 49,
    engaged: [hurt('Forest Spider', 2)],
    encounterDeck: [PLACE, FOE],
    second: {},
  });
  expect([
    t.state.seats[0].eliminated,
    t.state.firstPlayer,
    t.card('Forest Spider').damage,
  ]).toEqual([true, 1, 2]);
  expect(t.zone('staging')).toEqual(['Forest Spider', 'Cavern Guardian', 'Place']);
});

test('elimination-02: a prisoner keeps nobody in the game, and all lose', () => {
  const t = attackedBy(FOE, {
    quest: DOL_GULDUR,
    heroes: [hurt('Thalin', 3), { card: 'Gimli', faceDown: true, known: true }],
    second: {},
  });
  expect(t.defend().passUntil('over').result).toEqual({ outcome: 'loss', reason: 'scenario' });
});

test('example-scoring-01: a win in round 8 counts 7 rounds', () => {
  const t = resolving({
    quest: MIRKWOOD,
    stage: { card: "Beorn's Path", progress: 9 },
    round: 8,
    threat: 43,
    heroes: [{ ...questing('Aragorn'), damage: 4 }, hurt('Glóin', 2)],
    allies: [hurt('Beorn', 1)],
    discard: ['Théodred'],
    victory: ['Hummerhorns'],
  });
  expect(t.result.score).toEqual({
    threat: 43,
    deadHeroes: 8,
    damage: 6,
    rounds: 7,
    victoryPoints: 5,
    total: 122,
  });
});
