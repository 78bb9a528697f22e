import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { heroesEntry } from '#shared/campaign/entries.ts';
import { checkSetup, tryEntry } from '#shared/campaign/fold.ts';
import { isInUse, startingThreat, threatPenalty, totalScore } from '#shared/campaign/state.ts';
import { scenariosOf } from '#shared/campaign/templates.ts';
import {
  after,
  amendment,
  ANDUIN,
  boon,
  DOL_GULDUR,
  loss,
  PASSAGE,
  setupOf,
  swap,
  valor,
  win,
  wins,
} from './support.ts';

const core = setupOf();
const changes = (...list) => heroesEntry(list);
const penalties = ({ state }) => state.players.map((_, at) => threatPenalty(state, at));
const theodredFell = win(PASSAGE, { fallen: ['Théodred'] });

describe('scenarios', () => {
  test('a loss is replayed, a win moves on, and the scores of wins add up', () => {
    const first = [loss(PASSAGE), win(PASSAGE, { score: 120 }), loss(ANDUIN)];
    expect(after(core, first).state.next).toBe(ANDUIN);
    expect(totalScore(after(core, win(PASSAGE)).state)).toBeUndefined();
    const { state, problems } = after(core, first, win(ANDUIN), win(DOL_GULDUR, { score: 151 }));
    expect([state.next, totalScore(state), problems]).toEqual([undefined, 271, []]);
  });

  test('a skipped scenario flags one entry, and not all that follow', () => {
    expect(after(core, win(ANDUIN), win(DOL_GULDUR)).problems).toEqual(['outOfOrder']);
    expect(after(core, wins('revisedCore', 3), loss(PASSAGE)).problems).toEqual(['campaignOver']);
  });

  test('a loss costs nothing, unless a house rule says so', () => {
    const plain = after(core, loss(PASSAGE, { fallen: ['Gimli'] }));
    expect([plain.fallen, plain.problems]).toEqual([[], ['lossWithEffects']]);
    const harsh = after(core, loss(PASSAGE, { fallen: ['Gimli'], houseRules: true }));
    expect([harsh.fallen, harsh.problems]).toEqual([['Gimli'], []]);
  });
});

describe('heroes', () => {
  test('ruling campaign-01: replacing a fallen hero costs everyone 1, and his Valor is lost', () => {
    const log = after(
      core,
      win(PASSAGE, { earned: [valor('Théodred'), valor('Gimli')] }),
      win(ANDUIN, { fallen: ['Théodred'] }),
      changes(swap(0, 'Théodred', 'Denethor')),
    );
    expect(log.fallen).toEqual(['Théodred']);
    expect(log.state.pool).toEqual([valor('Gimli')]);
    expect([startingThreat(log.state, 0), startingThreat(log.state, 1)]).toEqual([30, 30]);
    expect([penalties(log), log.problems]).toEqual([[1, 1], []]);
  });

  test('a fallen hero is barred for every player, in any version and spelling', () => {
    const other = { player: 1, out: 'Gimli', in: { name: 'THEODRED', id: 'another-version' } };
    expect(after(core, theodredFell, changes(other)).problems).toEqual(['heroFallen']);
    const own = swap(0, 'Théodred', 'Théodred');
    expect(after(core, theodredFell, changes(own)).problems).toEqual(['heroFallen']);
  });

  test('each player has one voluntary swap between scenarios, besides replacing the fallen', () => {
    const allowed = changes(
      swap(0, 'Théodred', 'Denethor'),
      swap(0, 'Glóin', 'Beravor'),
      swap(1, 'Gimli', 'Thalin'),
    );
    const log = after(core, theodredFell, allowed);
    expect([penalties(log), log.problems]).toEqual([[3, 3], []]);
    const again = changes(swap(1, 'Éowyn', 'Eleanor'));
    expect(after(core, theodredFell, allowed, loss(ANDUIN), again).problems).toEqual([
      'secondSwap',
    ]);
    expect(after(core, theodredFell, allowed, win(ANDUIN), again).problems).toEqual([]);
  });

  test('with no replacement, the hero plays on and only that player takes the penalty', () => {
    const log = after(core, theodredFell, changes(swap(0, 'Théodred', undefined, 'noReplacement')));
    expect([log.fallen, penalties(log), log.problems]).toEqual([[], [1, 0], []]);
    expect(log.heroes[0]).toContain('Théodred');
  });

  test('a fallen hero must be replaced or done without, and the place costs 1 when filled', () => {
    expect(after(core, theodredFell, win(ANDUIN)).problems).toEqual(['unreplaced']);
    const without = [theodredFell, changes(swap(0, 'Théodred')), win(ANDUIN)];
    expect([penalties(after(core, without)), after(core, without).problems]).toEqual([[0, 0], []]);
    const filled = after(core, without, changes(swap(0, undefined, 'Denethor')));
    expect([penalties(filled), filled.problems]).toEqual([[1, 1], []]);
  });

  test('a hero is not simply added or dropped', () => {
    const two = setupOf('revisedCore', {}, [['Aragorn', 'Glóin']]);
    const added = changes(swap(0, undefined, 'Denethor'));
    expect(after(two, win(PASSAGE), added).problems).toEqual(['heroAdded']);
    expect(after(core, added).problems).toEqual(['tooManyHeroes']);
    expect(after(two, win(PASSAGE), changes(swap(0, 'Glóin'))).problems).toEqual(['heroDropped']);
  });

  test('no two players have a hero of one name, but they may exchange heroes', () => {
    const taken = changes(swap(0, 'Glóin', 'Eowyn'));
    expect(after(core, win(PASSAGE), taken).problems).toEqual(['heroTaken']);
    const exchange = changes(swap(0, 'Glóin', 'Éowyn'), swap(1, 'Éowyn', 'Glóin'));
    expect(after(core, win(PASSAGE), exchange).problems).toEqual([]);
    const twins = setupOf('revisedCore', {}, [['Aragorn'], ['aragorn']]);
    expect(checkSetup(twins).problems.map(({ code }) => code)).toEqual(['heroTaken']);
  });

  test('another version of a hero is free, and keeps his Permanent cards', () => {
    const version = { player: 0, out: 'Aragorn', in: { name: 'Aragorn', id: 'lore' } };
    const log = after(core, win(PASSAGE, { earned: [valor('Aragorn')] }), changes(version));
    expect([penalties(log), log.state.players[0].heroes[0].id]).toEqual([[0, 0], 'lore']);
    expect(isInUse(log.state, log.state.pool[0])).toBe(true);
  });

  test('changes are free before the first game, where a campaign card says so, or by a card', () => {
    const two = [swap(0, 'Glóin', 'Beravor'), swap(0, 'Aragorn', 'Denethor')];
    const angmar = setupOf('angmarAwakened');
    const free = two.map((change) => ({ ...change, reason: 'free' }));
    for (const log of [
      after(core, changes(...two)),
      after(angmar, wins('angmarAwakened', 3), changes(...two)),
      after(core, win(PASSAGE), changes(...free)),
    ]) {
      expect([penalties(log), log.problems]).toEqual([[0, 0], []]);
    }
    expect(penalties(after(angmar, wins('angmarAwakened', 2), changes(two[0])))).toEqual([1, 1]);
  });

  test('a hero that the campaign holds back is allowed once it says so', () => {
    const angmar = setupOf('angmarAwakened');
    const joins = changes(swap(0, 'Glóin', 'Amarthiul'));
    expect(after(angmar, wins('angmarAwakened', 6), joins).problems).toEqual(['heroBarred']);
    expect(after(angmar, wins('angmarAwakened', 7), joins).problems).toEqual([]);
  });

  test('a house rule overrides a broken rule, but cannot speak of an absent hero', () => {
    const back = heroesEntry([swap(0, 'Théodred', 'Théodred')], { houseRules: true });
    const { steps, heroes } = after(core, theodredFell, back);
    expect(steps[1]).toMatchObject({ problems: [], overridden: [{ code: 'heroFallen' }] });
    expect(heroes[0]).toContain('Théodred');
    const absent = win(PASSAGE, { fallen: ['Boromir'], houseRules: true });
    expect(after(core, absent).problems).toEqual(['notInParty']);
  });
});

describe('the pool', () => {
  test('ruling kw-permanent-02: a Permanent card leaves with its hero, and others stay', () => {
    const ranger = boon('Tireless Ranger', { permanent: true, hero: 'Gimli' });
    const rope = boon('Lórien Rope', { hero: 'Gimli' });
    const log = after(
      core,
      win(PASSAGE, { earned: [ranger, rope] }),
      win(ANDUIN, { fallen: ['Gimli'] }),
    );
    expect(log.steps[1].lost).toEqual([ranger]);
    expect(log.state.pool).toEqual([boon('Lórien Rope', { player: 1 })]);
  });

  test.each([
    ['permanentUnattached', { earned: [valor(undefined)] }],
    ['permanentTwice', { earned: [valor('Gimli')] }],
    ['permanentMoved', { removed: [valor('Gimli')], earned: [valor('Glóin')] }],
    ['notInParty', { earned: [valor('Boromir')] }],
    ['notInPool', { removed: [boon('Sting')] }],
    ['notFallen', { revived: ['Gimli'] }],
    ['noSuchPlayer', { earned: [boon('Sting', { player: 3 })] }],
    ['xpOverspent', { xpGained: 2, xpSpent: 3 }],
  ])('%s', (code, effects) => {
    const first = win(PASSAGE, { earned: [valor('Gimli')] });
    expect(after(core, first, win(ANDUIN, effects)).problems).toEqual([code]);
  });

  test('a Permanent card waits while its hero sits out', () => {
    const benched = [
      win(PASSAGE, { earned: [valor('Gimli')] }),
      changes(swap(1, 'Gimli', 'Thalin')),
    ];
    const inUse = ({ state }) => state.pool.map((card) => isInUse(state, card));
    expect(inUse(after(core, benched))).toEqual([false]);
    const back = changes(swap(1, 'Thalin', 'Gimli'));
    expect(inUse(after(core, benched, win(ANDUIN), back))).toEqual([true]);
  });

  test('any other card stays with the player whose hero is traded away', () => {
    const roped = win(PASSAGE, { earned: [boon('Lórien Rope', { hero: 'Gimli' })] });
    const { state } = after(core, roped, changes(swap(1, 'Gimli', 'Thalin')));
    expect(state.pool).toEqual([boon('Lórien Rope', { player: 1 })]);
  });

  test("removing one player's copy leaves the other's", () => {
    const copies = [0, 1].map((player) => boon("Mendor's Support", { player }));
    const log = after(
      core,
      win(PASSAGE, { earned: copies }),
      win(ANDUIN, { removed: [copies[1]] }),
    );
    expect(log.state.pool).toEqual([copies[0]]);
  });

  test('facts are replaced by later ones, and penalties and XP add up', () => {
    const fact = (value) => [{ key: 'protectTheInnocent', value }];
    const log = after(
      core,
      win(PASSAGE, { facts: fact('4'), xpGained: 5, penalties: [{ player: 1, amount: 2 }] }),
      amendment({ facts: fact('7'), xpSpent: 3, penalties: [{ amount: 1 }] }),
    );
    expect([...log.state.facts]).toEqual([['protectTheInnocent', '7']]);
    expect([log.state.xp, penalties(log)]).toEqual([2, [1, 3]]);
  });
});

describe('an expert campaign', () => {
  const expert = setupOf('revisedCore', { expert: true });
  const wounds = win(PASSAGE, {
    damage: [
      { hero: 'Gimli', amount: 4 },
      { hero: 'Glóin', amount: 2 },
    ],
  });
  const damage = ({ state }) => state.players.map(({ heroes }) => heroes.map((it) => it.damage));

  test('keeps damage through a loss, and heals a hero for +1 to that player alone', () => {
    const log = after(expert, wounds, loss(ANDUIN), heroesEntry([], { healed: ['Gimli'] }));
    expect(damage(log).flat()).toEqual([0, 0, 2, 0, 0, 0]);
    expect(penalties(log)).toEqual([0, 1]);
  });

  test('is the only kind to keep damage, but for The Battle of Carn Dûm', () => {
    expect(damage(after(core, wounds)).flat()).toEqual([0, 0, 0, 0, 0, 0]);
    const battle = { ...wounds, scenario: 'the-battle-of-carn-dum' };
    const log = after(setupOf('angmarAwakened'), wins('angmarAwakened', 7), battle);
    expect([damage(log).flat(), log.problems]).toEqual([[0, 0, 2, 0, 4, 0], []]);
  });
});

describe('the sagas', () => {
  const saga = setupOf('lordOfTheRings');
  const parts = scenariosOf('lordOfTheRings');

  test('Aragorn gives way to his Fellowship self for free, and hands over his Permanent cards', () => {
    const before = [amendment({ earned: [valor('Aragorn')] }), ...wins('lordOfTheRings', 6)];
    expect(after(saga, before, loss(parts[6])).problems).toEqual(['sagaHero']);
    const log = after(saga, before, changes(swap(0, 'Aragorn', 'Boromir')), loss(parts[6]));
    expect([penalties(log), log.problems]).toEqual([[0, 0], []]);
    expect(isInUse(log.state, log.state.pool[0], 'Aragorn')).toBe(true);
  });

  test('a fallen Aragorn leaves the list for The Uruk-hai, at +1 for everyone', () => {
    const fell = [...wins('lordOfTheRings', 5), win(parts[5], { fallen: ['Aragorn'] })];
    const log = after(saga, fell, changes(swap(0, 'Aragorn', 'Boromir')));
    expect([log.fallen, penalties(log), log.problems]).toEqual([[], [1, 1], []]);
  });

  test('Beyond All Hope brings a fallen hero back, and stays on him', () => {
    const hope = boon('Beyond All Hope', { permanent: true, hero: 'Théodred' });
    const log = after(
      core,
      theodredFell,
      changes(swap(0, 'Théodred', 'Denethor')),
      win(ANDUIN, { revived: ['Théodred'], earned: [hope] }),
      changes(swap(0, 'Denethor', 'Théodred', 'free')),
    );
    expect([log.fallen, penalties(log), log.problems]).toEqual([[], [1, 1], []]);
    expect(isInUse(log.state, log.state.pool[0])).toBe(true);
  });

  test('in The Hobbit changes are free, and a treasure serves only those who found it', () => {
    const hobbit = setupOf('hobbit');
    const found = win(hobbit.scenarios[0], {
      earned: [0, 1].map((player) => ({ card: { name: `T${player}` }, kind: 'treasure', player })),
    });
    const log = after(hobbit, found, changes(swap(0, 'Glóin', 'Ori'), swap(0, 'Aragorn', 'Nori')));
    expect([penalties(log), log.problems]).toEqual([[0, 0], []]);
    expect(log.state.pool.map((card) => isInUse(log.state, card))).toEqual([false, true]);
  });
});

test('no sequence of entries breaks the fold, and trying an entry changes nothing', () => {
  const name = fc.constantFrom('Aragorn', 'Théodred', 'Gimli', 'Denethor', 'Beravor');
  const few = (item) => fc.array(item, { maxLength: 2 });
  const maybe = (item) => fc.option(item, { nil: undefined });
  const effects = fc.record({
    fallen: few(name),
    revived: few(name),
    earned: few(maybe(name).map(valor)),
    removed: few(name.map(valor)),
  });
  const reason = fc.constantFrom(undefined, 'free', 'noReplacement');
  const entry = fc.oneof(
    fc.tuple(fc.constantFrom(PASSAGE, ANDUIN, 'elsewhere'), effects).map((it) => win(...it)),
    effects.map(amendment),
    few(fc.tuple(fc.nat(2), maybe(name), maybe(name), reason).map((it) => swap(...it))).map(
      (list) => changes(...list),
    ),
  );
  return fc.assert(
    fc.property(fc.array(entry, { maxLength: 12 }), (entries) => {
      // What is accepted one entry at a time is a legal log.
      let { state } = after(core);
      for (const each of entries) {
        const copy = structuredClone(state);
        const tried = tryEntry(core, state, each);
        expect(state).toEqual(copy);
        if (tried.step.problems.length === 0) state = tried.state;
      }
      const living = state.players.flatMap(({ heroes }) => heroes.map(({ name }) => name));
      const fallen = state.fallen.map(({ name }) => name);
      expect(new Set([...living, ...fallen]).size).toBe(living.length + fallen.length);
      expect(state.pool.filter(({ hero }) => !hero || fallen.includes(hero))).toEqual([]);
      expect(after(core, entries).steps).toHaveLength(entries.length);
    }),
    { seed: 7, numRuns: 400 },
  );
});
