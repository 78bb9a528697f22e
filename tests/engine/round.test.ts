import { describe, expect, test } from 'vitest';
import {
  attackedBy,
  bearing,
  committing,
  exhausted,
  FOE,
  holding,
  hurt,
  inHand,
  PLACE,
  questing,
  rich,
  shadowed,
} from '#tests/support/table/openings.ts';
import { table } from '#tests/support/table/table.ts';

/** Every prompt up to the next round's first window. Attacks are made; all else is declined. */
function promptsOfRound(t) {
  const prompts = [];
  do {
    const { seat, options } = t.decision;
    prompts.push(t.decision.window && t.at !== 'planning' ? t.at : `${t.at} ${seat}`);
    t.answer(t.at === 'prompt.attackers' ? [options[0].id] : []);
  } while (t.at !== 'afterResources');
  return prompts;
}

describe('the round', () => {
  test('has these windows and choices, in this order', () => {
    const t = table({ step: 'resource.start', staging: [FOE, PLACE], engaged: [FOE], second: {} });
    expect(promptsOfRound(t)).toEqual([
      'afterResources',
      ...['planning 0', 'planning 1'],
      ...[
        'beforeCommitting',
        'prompt.commit 0',
        'prompt.commit 1',
        'afterCommitting',
        'afterStaging',
        'afterQuesting',
      ],
      ...['prompt.travel 0', 'afterTravel'],
      ...['prompt.engage 0', 'prompt.engage 1', 'afterOptionalEngagement', 'afterEngagementChecks'],
      'afterShadowsDealt',
      ...[
        'beforeDefender',
        'prompt.defend 0',
        'afterDefender',
        'afterShadowEffect',
        'afterEnemyDamage',
      ],
      ...['prompt.attackers 0', 'afterAttackers', 'afterAttackStrength', 'afterPlayerDamage'],
      'afterRefresh',
    ]);
    expect(promptsOfRound(t).slice(1, 3)).toEqual(['planning 1', 'planning 0']);
  });
  test('gives each hero a resource and each player a card', () => {
    const t = table({
      step: 'resource.start',
      heroes: [rich('Gimli', 2), exhausted('Thalin')],
      allies: ['Beorn'],
      second: {},
    });
    expect(
      ['Gimli', 'Thalin', 'Beorn', 'Second Hero'].map((name) => t.card(name).resources),
    ).toEqual([3, 1, 0, 1]);
    expect([t.zone('hand', 0), t.zone('hand', 1)]).toEqual([['Filler'], ['Filler']]);
  });
  test('lets allies be played only by the active player in planning, and events by anyone', () => {
    const t = holding('Faramir', { second: inHand('Beorn', { hand: ['Blade Mastery'] }) });
    expect(t.offered).toEqual(['Faramir', 'Blade Mastery']);
    expect(t.pass().offered).toEqual(['Beorn', 'Blade Mastery']);
    expect(t.pass().offered).toEqual(['Blade Mastery']);
  });
  test('keeps characters committed to the end of the quest phase, and exhausted after it', () => {
    const t = committing(['Gimli'], { heroes: ['Gimli'] }).passUntil('afterQuesting');
    expect(t.card('Gimli').committed).toBe(true);
    expect(t.pass().card('Gimli')).toMatchObject({ committed: false, exhausted: true });
  });
  test('counts no threat from the active location or engaged enemies', () => {
    expect(
      table({ step: 'quest.resolve', staging: ['Wargs'], active: PLACE, engaged: [FOE] }).threat,
    ).toBe(22);
  });
  test('offers no travel while a location is active', () => {
    expect(table({ step: 'travel.travel', staging: [PLACE], active: 'Forest Gate' }).at).toBe(
      'afterTravel',
    );
  });
  test.each([
    [29, []],
    [30, ['Hill Troll']],
  ])('at threat %i, engages %j', (threat, engaged) => {
    expect(
      table({ step: 'encounter.checks', threat, staging: ['Hill Troll'] }).zone('engaged'),
    ).toEqual(engaged);
  });
  test('puts an undefended attack on a hero, with no defense', () => {
    const t = attackedBy(FOE, { heroes: ['Gimli', 'Aragorn'], allies: ['Beorn'] })
      .defend()
      .passUntil('prompt.undefendedDamage');
    expect(t.offered).toEqual(['Gimli', 'Aragorn']);
    expect(t.choose('Gimli').card('Gimli').damage).toBe(3);
  });
  test('reshuffles the encounter deck in the quest phase only', () => {
    const t = table({
      step: 'combat.start',
      engaged: [FOE],
      encounterDeck: [],
      encounterDiscard: [PLACE],
    });
    expect(t.zone('shadow')).toEqual([]);
    expect(t.defend().passUntil('beforeCommitting').zone('encounterDeck')).toEqual(['Place']);
  });
  test('readies everything, raises each threat by 1 and passes the first player token', () => {
    const t = table({
      step: 'refresh.start',
      heroes: [{ ...exhausted('Gimli'), attachments: [exhausted('Steward of Gondor')] }],
      second: {},
    });
    expect(t.state.cards.filter((card) => card.exhausted)).toEqual([]);
    expect([t.threatOf(0), t.threatOf(1), t.state.firstPlayer]).toEqual([21, 21, 1]);
  });
});

describe('elimination', () => {
  test.each([
    [48, null],
    [49, { outcome: 'loss', reason: 'threat' }],
  ])('a refresh from threat %i gives %j', (threat, result) => {
    expect(table({ step: 'refresh.start', threat }).result).toEqual(result);
  });
  test('comes with the last hero’s death, whatever allies are left', () => {
    const t = attackedBy(FOE, { heroes: [hurt('Gimli', 2)], allies: ['Beorn'] }).defend();
    expect(t.passUntil('over').result).toEqual({ outcome: 'loss', reason: 'heroes' });
  });
  test('clears the player’s cards away, and the other plays on alone', () => {
    const t = table({
      step: 'refresh.start',
      threat: 49,
      heroes: [bearing('Gimli', 'Dwarven Axe', 'Shadow Key', 'Caught in a Web')],
      allies: ['Beorn'],
      hand: ['Feint'],
      deck: ['Faramir'],
      engaged: [FOE],
      encounterDeck: [PLACE, PLACE],
      second: {},
    });
    expect(t.zone('discard').sort()).toEqual(['Beorn', 'Dwarven Axe', 'Faramir', 'Feint', 'Gimli']);
    expect([t.zone('staging').sort(), t.zone('encounterDiscard')]).toEqual([
      ['Foe', 'Shadow Key'],
      ['Caught in a Web'],
    ]);
    expect(t.passUntil('planning').decision.seat).toBe(1);
    expect(t.passUntil('afterStaging').zone('encounterDeck')).toHaveLength(1);
  });
  test('of the first player by the refresh phase’s threat leaves the token with the other', () => {
    expect(table({ step: 'refresh.start', threat: 49, second: {} }).state.firstPlayer).toBe(1);
  });
  test('ends an attack on that player', () => {
    const t = shadowed("Ungoliant's Spawn", [], { threat: 45, second: {} });
    expect([t.at, t.zone('staging'), t.card('Second Hero').damage]).toEqual([
      'afterRefresh',
      ['Foe'],
      0,
    ]);
  });
  test('of both players at once loses the game', () => {
    expect(table({ step: 'refresh.start', threat: 49, second: { threat: 49 } }).result).toEqual({
      outcome: 'loss',
      reason: 'threat',
    });
  });
});

describe('the score', () => {
  const nearlyWon = {
    quest: 'passage-through-mirkwood',
    stage: { card: "Beorn's Path", progress: 9 },
  };
  test('adds up both players, and counts no round before its refresh phase is over', () => {
    const t = table({
      ...nearlyWon,
      step: 'quest.resolve',
      heroes: [questing('Éowyn')],
      second: { threat: 31, heroes: [hurt('Gimli', 2)], discard: ['Thalin'] },
      victory: ['Hill Troll', 'Marsh Adder'],
    });
    expect(t.result.score).toEqual({
      threat: 51,
      deadHeroes: 9,
      damage: 2,
      rounds: 0,
      victoryPoints: 7,
      total: 55,
    });
  });
  test.each([
    ['threat beyond 50', { threat: 49, heroes: [hurt('Gimli', 2), 'Thalin'] }, 20],
    ['dead heroes', { heroes: [hurt('Gimli', 4)] }, 11],
  ])(
    'counts a player eliminated by %s as threat 50, with every hero dead',
    (_, first, deadHeroes) => {
      const t = shadowed("Ungoliant's Spawn", [], {
        ...nearlyWon,
        ...first,
        second: { heroes: ['Éowyn'] },
      });
      expect(t.commit('Éowyn').passUntil('over').result.score).toMatchObject({
        threat: 50 + 21,
        deadHeroes,
        damage: 0,
        rounds: 1,
      });
    },
  );
});
