import { describe, expect, test } from 'vitest';
import { action, allies, discard } from '#main/engine/script/index.ts';
import {
  attackedBy,
  bearing,
  committing,
  exhausted,
  fighting,
  FOE,
  holding,
  hurt,
  inHand,
  PLACE,
  playing,
  questing,
  revealing,
  rich,
  setUp,
  shadowed,
  travellingTo,
} from '#tests/support/table/openings.ts';
import { BLANK, custom, FILLER, table } from '#tests/support/table/table.ts';

const SPAWN = "Ungoliant's Spawn";
const MIRKWOOD = 'passage-through-mirkwood';
const ANDUIN = 'journey-along-the-anduin';
const DOL_GULDUR = 'escape-from-dol-guldur';
const DISMISS = custom.event(
  { number: 1, name: 'Dismiss', cost: 0 },
  { dismiss: action({ label: 'Every ally is discarded.', effect: discard(allies) }) },
);
const threats = (t) => [t.threatOf(0), t.threatOf(1)];
const resolving = (position) =>
  table({ step: 'quest.resolve', heroes: [questing('Éowyn')], ...position });

describe('setup and costs', () => {
  test('setup-01: the second hand is kept, and the quest is set up after it', () => {
    const t = table({
      step: 'setup.deal',
      quest: MIRKWOOD,
      heroes: ['Aragorn', 'Théodred', 'Glóin'],
    });
    expect([t.threat, t.zone('hand').length, t.zone('staging')]).toEqual([29, 6, []]);
    const first = [...t.state.seats[0].hand];
    expect(t.pick('no').at).toBe('afterResources');
    expect(t.state.seats[0].hand.slice(0, 6)).not.toEqual(first);
    expect([t.zone('hand').length, t.zone('staging')]).toEqual([
      7,
      ['Forest Spider', 'Old Forest Road'],
    ]);
    expect(['Aragorn', 'Théodred', 'Glóin'].map((name) => t.card(name).resources)).toEqual([
      1, 1, 1,
    ]);
  });
  test('setup-02: Eleanor may cancel in setup, where no action is offered', () => {
    const t = setUp(ANDUIN, ['Pursued by Shadow', PLACE, 'Hill Troll'], {
      heroes: ['Eleanor', 'Beravor'],
    });
    expect(t.offered).toEqual(['Eleanor']);
    expect(t.use('Eleanor').at).toBe('afterResources');
    expect([t.threat, t.zone('staging'), t.card('Eleanor').exhausted]).toEqual([
      20,
      ['Place', 'Hill Troll'],
      true,
    ]);
  });
  test('example-paying-01: each card is paid by the heroes of its sphere', () => {
    const t = table({
      heroes: [rich('Glóin', 3), rich('Éowyn', 2), rich('Eleanor', 2)],
      hand: ['Guard of the Citadel', 'Northern Tracker'],
    });
    const pools = () => ['Glóin', 'Éowyn', 'Eleanor'].map((name) => t.card(name).resources);
    t.use('Guard of the Citadel');
    expect(pools()).toEqual([1, 2, 2]);
    t.use('Northern Tracker');
    expect(pools()).toEqual([1, 0, 0]);
  });
  test('cost-01: a cost of 0 still needs a match', () => {
    const holdingWith = (hero) =>
      table({ heroes: ['Gimli', exhausted('Legolas'), hero], hand: ['Common Cause'] });
    expect(holdingWith('Thalin').can('Common Cause')).toBe(false);
    expect(holdingWith('Aragorn').can('Common Cause')).toBe(true);
  });
  test('cost-02: any pools pay for a neutral card', () => {
    const t = table({
      heroes: [rich('Aragorn', 2), rich('Gimli', 2), rich('Éowyn', 1)],
      hand: ['Gandalf'],
    }).use('Gandalf');
    expect(['Aragorn', 'Gimli', 'Éowyn'].map((name) => t.card(name).resources)).toEqual([0, 0, 0]);
    expect(t.zoneOf('Gandalf')).toBe('play');
  });
  test('cost-04: Stand and Fight cannot take a neutral ally', () => {
    const t = table({
      heroes: [rich('Dúnhere', 5)],
      hand: ['Stand and Fight'],
      discard: ['Gandalf', 'Faramir'],
    }).use('Stand and Fight');
    expect([t.zone('play'), t.card('Dúnhere').resources]).toEqual([['Dúnhere', 'Faramir'], 1]);
  });
  test('cost-05: an action that would change nothing is illegal', () => {
    expect(table({ heroes: [rich('Glorfindel', 1)] }).can('Glorfindel')).toBe(false);
  });
  test('limits-01: readying does not lift a limit', () => {
    const t = table({ heroes: [bearing('Beravor', 'Unexpected Courage')] })
      .use('Beravor')
      .use('Unexpected Courage');
    expect(t.can('Beravor')).toBe(false);
    expect(t.passUntil('afterResources').can('Beravor')).toBe(true);
  });
  test('unique-01: a second Gandalf can be neither played nor put into play', () => {
    const t = table({
      allies: ['Gandalf'],
      second: inHand('Sneak Attack', { hand: ['Gandalf'] }),
    }).pass();
    expect([t.at, t.decision.seat, t.offered]).toEqual(['planning', 1, []]);
  });
  test('put-into-play-01: putting into play is not playing', () => {
    const t = playing('Wandering Took', {
      quest: DOL_GULDUR,
      stage: 'Through the Caverns',
      hand: ['Stand and Fight'],
      discard: ['Erebor Hammersmith', 'Dwarven Axe'],
    }).use('Stand and Fight');
    expect([t.zoneOf('Erebor Hammersmith'), t.at]).toEqual(['play', 'planning']);
  });
  test('control-01: an attachment is its hero’s player’s to use, and its owner’s to discard', () => {
    const t = playing('Steward of Gondor', {
      second: { heroes: [hurt('Gimli', 4), 'Thalin'], engaged: [FOE] },
    }).choose('Gimli');
    expect([0, 1].map((seat) => t.can('Steward of Gondor', { seat }))).toEqual([false, true]);
    t.defend('Gimli').passUntil('afterEnemyDamage');
    expect([t.zone('discard', 0), t.zone('discard', 1)]).toEqual([
      ['Steward of Gondor'],
      ['Gimli'],
    ]);
  });
});

describe('timing', () => {
  test('windows-01: no window comes between combat and the rise in threat', () => {
    const t = holding("The Galadhrim's Greeting", { step: 'combat.window', threat: 49 });
    expect(t.can("The Galadhrim's Greeting")).toBe(true);
    expect(t.pass().result).toEqual({ outcome: 'loss', reason: 'threat' });
  });
  test('commit-01: Théodred’s resource can ready Aragorn', () => {
    const heroes = ['Aragorn', 'Théodred'];
    const t = committing(heroes, { heroes }).use('Théodred').choose('Aragorn').use('Aragorn');
    expect(t.card('Aragorn')).toMatchObject({ exhausted: false, committed: true, resources: 0 });
  });
  test('timing-01: crows that Thalin kills do not surge', () => {
    const t = revealing('Eastern Crows', { heroes: [questing('Thalin')], encounterDeck: [FOE] });
    expect([t.zone('staging'), t.zone('encounterDeck').sort()]).toEqual([
      [],
      ['Eastern Crows', 'Foe'],
    ]);
  });
  test('timing-03: a Forced effect comes before a Response', () => {
    const t = travellingTo('Tower Gate', inHand('Strength of Will', { second: {} }));
    expect([t.zone('engaged', 0), t.zone('engaged', 1)]).toEqual([['Orc Guard'], ['Orc Guard']]);
    expect(t.use('Strength of Will').zoneOf('Tower Gate')).toBe('encounterDiscard');
  });
  test.each([
    ['Sneak Attack', 'hand'],
    ['Beorn', 'deck'],
  ])('timing-04: with %s first, Beorn ends in the %s', (first, zone) => {
    const t = playing('Sneak Attack', { hand: ['Beorn'] })
      .use('Beorn')
      .pass();
    expect(t.use(first).zoneOf('Beorn')).toBe(zone);
  });
  test('timing-05: the first player breaks a tie', () => {
    const t = revealing('Caught in a Web', { second: {} });
    expect(t.decision.seat).toBe(0);
    expect(t.pick(1).card('Caught in a Web').host).toBe('Second Hero');
  });
  test('timing-06: Gandalf readies, and stays for the last window', () => {
    const t = table({ step: 'refresh.start', allies: [exhausted('Gandalf')] });
    expect([t.at, t.card('Gandalf').exhausted, t.zoneOf('Gandalf')]).toEqual([
      'afterRefresh',
      false,
      'play',
    ]);
    expect(t.pass().zoneOf('Gandalf')).toBe('discard');
  });
  test('cancel-03: Surge that cancelled text would grant is lost', () => {
    const t = revealing('Driven by Shadow', inHand('A Test of Will', { encounterDeck: [FOE] }));
    expect(t.use('A Test of Will').zone('staging')).toEqual([]);
  });
  test('lasting-01: the fog covers a later location', () => {
    const t = revealing('Treacherous Fog', { encounterDeck: ['Forest Gate', BLANK], second: {} });
    expect(t.card('Forest Gate').threat).toBe(3);
    expect(t.passUntil('afterTravel').card('Forest Gate').threat).toBe(2);
  });
  test('lasting-03: Faramir’s bonus misses a later ally, and outlives him', () => {
    const t = holding('Sneak Attack', {
      step: 'quest.beforeCommitting',
      heroes: ['Gimli'],
      allies: [hurt('Faramir', 2)],
      hand: ['Gandalf'],
      encounterDeck: ["The Necromancer's Reach", BLANK],
    });
    t.use('Faramir')
      .use('Sneak Attack')
      .pass()
      .commit('Gandalf', 'Gimli')
      .passUntil('afterQuesting');
    expect([t.zoneOf('Faramir'), t.stage.progress]).toEqual(['discard', 4 + 3]);
  });
  test('destroy-vs-discard-01: Gandalf leaves play, but is not destroyed', () => {
    const t = table(
      inHand('Valiant Sacrifice', {
        step: 'round.end',
        heroes: [bearing('Gimli', 'Horn of Gondor')],
        allies: ['Gandalf'],
      }),
    );
    expect(t.offered).toEqual(['Valiant Sacrifice']);
  });
  test('reveal-vs-add-01: a fetched King Spider exhausts nobody', () => {
    const t = [...'abcdefgh']
      .map((seed) =>
        resolving({
          seed,
          quest: MIRKWOOD,
          stage: 'A Fork in the Road',
          allies: ['Beorn'],
          encounterDeck: ['King Spider'],
        }),
      )
      .find(({ stage }) => stage.name !== "Beorn's Path");
    expect([t.zone('staging'), t.card('Beorn').exhausted]).toEqual([['King Spider'], false]);
  });
});

describe('questing and travel', () => {
  test.each([
    [true, 1],
    [false, 0],
  ])('example-questing-01: with Éowyn’s action: %s, progress is %i', (acts, progress) => {
    const t = revealing('East Bight Patrol', {
      heroes: [questing('Éowyn')],
      hand: [FILLER],
      second: { heroes: [questing('Aragorn')], allies: [questing('Guard of the Citadel')] },
      staging: ['Gladden Fields'],
      encounterDeck: ['Hummerhorns'],
    });
    if (acts) t.use('Éowyn');
    expect([t.passUntil('afterQuesting').stage.progress, threats(t)]).toEqual([progress, [20, 20]]);
  });
  test('example-questing-02: the active location takes its share first', () => {
    const t = resolving({ heroes: [questing('Glorfindel')], active: 'Enchanted Stream' });
    expect([t.zone('active'), t.stage.progress]).toEqual([[], 1]);
  });
  test('questing-01: with nobody questing, each player takes all the threat', () => {
    expect(
      threats(table({ step: 'quest.resolve', staging: ['The Brown Lands'], second: {} })),
    ).toEqual([25, 25]);
  });
  test('progress-01: Legolas’s progress goes to the active location first', () => {
    const t = fighting({
      heroes: ['Legolas'],
      engaged: ['Wolf Rider'],
      active: { card: 'Old Forest Road', progress: 2 },
    });
    t.attack('Wolf Rider', 'Legolas').passUntil('prompt.respond').use('Legolas');
    expect([t.zone('active'), t.stage.progress]).toEqual([[], 1]);
  });
  test('progress-03: Despair spares the active location', () => {
    const t = revealing('Despair', {
      stage: { card: 'Plain Stage', progress: 2 },
      active: { card: PLACE, progress: 2 },
    });
    expect([t.stage.progress, t.card('Place').progress]).toEqual([0, 2]);
  });
  test('progress-04: a barred stage keeps taking progress', () => {
    const t = resolving({
      quest: ANDUIN,
      stage: { card: 'To the River...', progress: 7 },
      heroes: ['Éowyn', 'Gimli'].map(questing),
      staging: ['Hill Troll'],
    });
    expect(t.stage).toMatchObject({ name: 'To the River...', progress: 12 });
  });
  test('progress-05: it is defeated the moment that the bar is gone', () => {
    const t = fighting({
      quest: ANDUIN,
      stage: { card: 'To the River...', progress: 12 },
      allies: ['Gandalf'],
      engaged: [hurt('Hill Troll', 8)],
    });
    expect(t.attack('Hill Troll', 'Gandalf').passUntil('afterPlayerDamage').stage).toMatchObject({
      name: 'Anduin Passage',
      progress: 0,
    });
  });
  test('progress-06: the next stage is revealed before the location’s response', () => {
    const t = resolving({
      quest: ANDUIN,
      stage: { card: 'Anduin Passage', progress: 14 },
      heroes: ['Éowyn', 'Gimli'].map(questing),
      active: 'Mountains of Mirkwood',
      encounterDeck: [FOE, PLACE, BLANK],
    });
    expect(t.stage).toMatchObject({ name: 'Ambush on the Shore', progress: 0 });
    expect([t.zone('staging'), t.offered]).toEqual([['Foe', 'Place'], ['Mountains of Mirkwood']]);
  });
  test('travel-01: a Travel cost is paid in full or not at all', () => {
    expect(
      table({ step: 'travel.travel', staging: ["Necromancer's Pass", PLACE], hand: [FILLER] })
        .offered,
    ).toEqual(['Place']);
  });
  test('empty-deck-02: an empty deck stays empty, and harms nobody', () => {
    const t = playing("Lórien's Wealth", { deck: [FILLER, FILLER, FILLER] }).passUntil(
      'afterResources',
    );
    expect([t.zone('hand').length, t.zone('discard'), t.result]).toEqual([
      3,
      ["Lórien's Wealth"],
      null,
    ]);
  });
});

describe('engagement and combat', () => {
  test('example-engagement-01: each check takes the highest cost in reach', () => {
    const t = table({
      step: 'encounter.checks',
      threat: 24,
      second: { threat: 35 },
      staging: ['King Spider', 'Forest Spider', SPAWN, 'Hummerhorns'],
    });
    expect([t.zone('engaged', 0), t.zone('engaged', 1), t.zone('staging')]).toEqual([
      ['King Spider'],
      [SPAWN, 'Forest Spider'],
      ['Hummerhorns'],
    ]);
  });
  test('engagement-01: Son of Arnor’s engagement is not optional engagement', () => {
    const t = playing('Son of Arnor', { staging: ['Goblin Sniper', 'Wargs'] }).use('Son of Arnor');
    expect(t.choose('Goblin Sniper').zone('engaged')).toEqual(['Goblin Sniper']);
  });
  test('example-combat-01: shadow cards go from the highest engagement cost down', () => {
    const t = table({
      step: 'combat.start',
      heroes: ['Aragorn'],
      allies: ['Silverlode Archer'],
      engaged: ['Forest Spider', SPAWN],
      encounterDeck: ['East Bight Patrol', 'Enchanted Stream'],
    });
    t.pass().choose(SPAWN).defend('Silverlode Archer').passUntil('afterEnemyDamage');
    expect([t.card(SPAWN).attack, t.zone('discard'), t.card('Aragorn').damage]).toEqual([
      6,
      ['Silverlode Archer'],
      0,
    ]);
    expect(t.defend().passUntil('afterEnemyDamage').card('Aragorn').damage).toBe(2);
  });
  test('example-combat-02: attackers pool their strength against one defense', () => {
    const t = fighting({
      heroes: ['Glorfindel', 'Legolas'],
      allies: ['Gondorian Spearman'],
      engaged: ['Dol Guldur Orcs', 'Dol Guldur Beastmaster'],
    });
    t.attack('Dol Guldur Orcs', 'Glorfindel')
      .attack('Dol Guldur Beastmaster', 'Legolas', 'Gondorian Spearman')
      .passUntil('afterPlayerDamage');
    expect([t.zone('engaged'), t.card('Dol Guldur Beastmaster').damage]).toEqual([
      ['Dol Guldur Beastmaster'],
      3,
    ]);
  });
  test('enemy-attack-01: Feint must come before the attack begins', () => {
    const spider = { card: 'Forest Spider', shadows: [SPAWN] };
    const early = playing('Feint', { step: 'combat.window', engaged: [spider] }).passUntil(
      'afterRefresh',
    );
    expect([early.card('Payer').damage, early.threat, early.zone('encounterDiscard')]).toEqual([
      0,
      21,
      [SPAWN],
    ]);
    const late = attackedBy('Forest Spider', inHand('Feint')).use('Feint').defend();
    expect(late.passUntil('afterEnemyDamage').card('Payer').damage).toBe(2);
  });
  test('enemy-attack-02: the Hill Troll’s excess comes after defense', () => {
    const t = attackedBy('Hill Troll', { threat: 30, allies: ['Snowbourn Scout'] }).defend(
      'Snowbourn Scout',
    );
    expect([t.passUntil('afterEnemyDamage').threat, t.zone('discard')]).toEqual([
      34,
      ['Snowbourn Scout'],
    ]);
  });
  test('enemy-attack-04: Wargs deal their damage, then get out of reach', () => {
    const t = attackedBy({ card: 'Wargs', shadows: [BLANK] })
      .defend()
      .passUntil('afterEnemyDamage');
    expect([t.card('Plain Hero').damage, t.zoneOf('Wargs')]).toEqual([3, 'engaged']);
    expect([t.pass().at, t.zoneOf('Wargs')]).toEqual(['afterRefresh', 'staging']);
  });
  test('enemy-attack-06: the Beastmaster’s second card comes before the defender', () => {
    const t = attackedBy({ card: 'Dol Guldur Beastmaster', shadows: [BLANK] });
    expect([t.at, t.zone('shadow').length]).toEqual(['beforeDefender', 2]);
  });
  test('enemy-attack-08: an attacker sent to the staging area still strikes', () => {
    const t = attackedBy('King Spider', inHand('A Light in the Dark'))
      .defend('Payer')
      .use('A Light in the Dark');
    expect([t.passUntil('afterEnemyDamage').card('Payer').damage, t.zone('staging')]).toEqual([
      3,
      ['King Spider'],
    ]);
  });
  test('enemy-attack-09: one of several defenders takes what is left', () => {
    const t = playing('Stand Together', {
      step: 'combat.window',
      heroes: ['Denethor'],
      allies: ['Gondorian Spearman'],
      engaged: [SPAWN],
    });
    t.defend('Denethor', 'Gondorian Spearman').pass().passUntil('prompt.defenderDamage');
    expect(t.offered).toEqual(['Denethor', 'Gondorian Spearman']);
    expect([
      t.choose('Denethor').card('Denethor').damage,
      t.card('Gondorian Spearman').damage,
    ]).toEqual([1, 0]);
  });
  test('shadow-01: a shadow card’s other text is dead', () => {
    expect(
      shadowed('Banks of the Anduin', []).passUntil('afterRefresh').zoneOf('Banks of the Anduin'),
    ).toBe('encounterDiscard');
  });
  test('player-attack-02: Dúnhere strikes the staging area for 3', () => {
    const t = fighting({ heroes: ['Dúnhere'], staging: ['Goblin Sniper'] }).attack(
      'Goblin Sniper',
      'Dúnhere',
    );
    expect(t.card('Dúnhere').attack).toBe(3);
    expect(t.passUntil('afterPlayerDamage').zoneOf('Goblin Sniper')).toBe('encounterDiscard');
  });
  test('face-down-01: an Orc Guard is no Orc, and never goes to the staging area', () => {
    const t = travellingTo(
      'Tower Gate',
      inHand('Sneak Attack', {
        heroes: [rich('Dúnhere', 2)],
        hand: ['Longbeard Orc Slayer', 'A Light in the Dark'],
        deck: ['Beorn'],
      }),
    );
    expect([t.use('Sneak Attack').at, t.card('Orc Guard').damage]).toEqual(['afterTravel', 0]);
    expect(t.use('A Light in the Dark').zoneOf('Beorn')).toBe('discard');
  });
});

describe('the end', () => {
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
});

describe('keywords', () => {
  test('kw-doomed-02: a shadow card is not Doomed', () => {
    const t = shadowed('Cavern Guardian', [], {
      threat: 30,
      heroes: [bearing('Gimli', 'Dwarven Axe')],
    });
    expect([t.threat, t.zone('discard')]).toEqual([30, ['Dwarven Axe']]);
  });
  test('kw-guarded-01: each objective gets one card, and a treachery guards nothing', () => {
    const objectives = ["Gandalf's Map", 'Dungeon Torch', 'Shadow Key'];
    const t = setUp(
      DOL_GULDUR,
      [...objectives, 'King Spider', 'Great Forest Web', 'Under the Shadow'],
      { heroes: ['Gimli', exhausted('Thalin')] },
    );
    expect(objectives.map((name) => t.card(name).host).sort()).toEqual([
      'Great Forest Web',
      'King Spider',
      undefined,
    ]);
    expect(t.stagingThreat).toBe(4 + 1);
    expect(t.pass().stagingThreat).toBe(4);
  });
  test('kw-guarded-02: an objective follows its guard, and is freed by its death', () => {
    const t = table({
      step: 'encounter.checks',
      heroes: ['Glorfindel'],
      staging: [bearing('Dol Guldur Orcs', 'Shadow Key')],
    });
    expect([t.zone('engaged'), t.can('Shadow Key')]).toEqual([['Dol Guldur Orcs'], false]);
    t.defend().attack('Dol Guldur Orcs', 'Glorfindel').passUntil('afterPlayerDamage');
    expect([t.zone('staging'), t.use('Shadow Key').threat]).toEqual([['Shadow Key'], 22]);
  });
  test('kw-ranged-01: a Ranged character that joins has taken part', () => {
    const t = fighting({
      heroes: ['Gimli'],
      engaged: ['Forest Spider'],
      second: { heroes: ['Legolas'] },
    });
    t.attack('Forest Spider', 'Gimli').choose('Legolas').passUntil('prompt.respond').use('Legolas');
    expect([t.zone('engaged'), t.stage.progress]).toEqual([[], 2]);
  });
  test('kw-ranged-02: nobody joins a Quick Strike', () => {
    const t = playing('Quick Strike', {
      heroes: ['Gimli'],
      engaged: [FOE],
      second: { allies: ['Silverlode Archer'] },
    }).choose('Gimli');
    expect(t.at).toBe('afterAttackers');
    expect(t.passUntil('planning').card('Foe').damage).toBe(2);
  });
  test.each([
    ['Dwarven Axe', 'play'],
    ['Citadel Plate', 'discard'],
  ])('kw-restricted-01: giving up %s leaves Gimli in %s', (dropped, zone) => {
    const t = playing('Horn of Gondor', {
      heroes: [{ ...bearing('Gimli', 'Citadel Plate', 'Dwarven Axe'), damage: 6 }],
    }).choose('Gimli');
    expect(t.offered).toEqual(['Citadel Plate', 'Dwarven Axe', 'Horn of Gondor']);
    expect([t.choose(dropped).zoneOf(dropped), t.zoneOf('Gimli')]).toEqual(['discard', zone]);
  });
  test('kw-restricted-02: a claimed objective counts, and goes back to the staging area', () => {
    const t = table({
      heroes: [bearing('Gimli', 'Blade of Gondolin', 'Blade of Gondolin')],
      staging: ['Dungeon Torch'],
    }).use('Dungeon Torch');
    expect(t.choose('Dungeon Torch').zone('staging')).toEqual(['Dungeon Torch']);
  });
  test('kw-sentinel-01: the attacked player is still the defending player', () => {
    const t = table({
      step: 'combat.enemyAttacks',
      heroes: ['Aragorn'],
      second: { engaged: [{ card: 'King Spider', shadows: [SPAWN] }] },
    });
    t.defend('Aragorn').passUntil('afterEnemyDamage');
    expect([threats(t), t.card('Aragorn').damage]).toEqual([[20, 24], 1]);
  });
  test('kw-sentinel-02: with the Sentinel gone, the attacked player’s hero takes it all', () => {
    const t = table({
      step: 'combat.enemyAttacks',
      allies: ['Gondorian Spearman'],
      second: { engaged: [SPAWN], hand: [DISMISS] },
    });
    t.defend('Gondorian Spearman').pass().use(DISMISS).passUntil('afterEnemyDamage');
    expect([t.card('Plain Hero').damage, t.card('Second Hero').damage]).toEqual([0, 5]);
  });
  test('kw-surge-01: Surge chains', () => {
    const t = revealing('Endless Caverns', {
      threat: 30,
      encounterDeck: ['Endless Caverns', 'Great Forest Web', FOE],
    });
    expect([t.zone('staging').length, t.stagingThreat, t.threat]).toEqual([3, 4, 32]);
  });
  test('kw-surge-02: Surge works outside staging', () => {
    expect(
      travellingTo('Mountains of Mirkwood', { encounterDeck: ['Wolf Rider', PLACE, FOE] }).zone(
        'staging',
      ),
    ).toEqual(['Wolf Rider', 'Place']);
  });
  test('kw-victory-01: an explored location scores, and is never reshuffled', () => {
    const t = resolving({
      quest: MIRKWOOD,
      stage: { card: "Beorn's Path", progress: 8 },
      active: 'Gladden Fields',
      encounterDeck: [],
      encounterDiscard: [BLANK],
    });
    expect(t.passUntil('beforeCommitting').zone('victory')).toEqual(['Gladden Fields']);
    expect(t.commit('Éowyn').passUntil('over').result.score).toMatchObject({
      victoryPoints: 3,
      total: 21 + 10 - 3,
    });
  });
  test('kw-victory-02: a shadow card scores nothing', () => {
    expect(shadowed('Hummerhorns', []).passUntil('afterRefresh').zoneOf('Hummerhorns')).toBe(
      'encounterDiscard',
    );
  });
});
