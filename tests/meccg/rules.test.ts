// The rules that the reference cases leave untried.
import { describe, expect, test } from 'vitest';
import { emptyDeck } from '#shared/meccg/deck.ts';
import { BANS } from '#shared/meccg/legality/bans.ts';
import { checkDeck } from '#shared/meccg/legality/check.ts';
import { describeProblem } from '#shared/meccg/legality/problem.ts';
import { feud, overtCause } from '#shared/meccg/table/company.ts';
import { corruptionOutcome } from '#shared/meccg/table/corruption.ts';
import { callingPoints, finalCount, pointsBy } from '#shared/meccg/table/final-count.ts';
import { worthOf } from '#shared/meccg/table/marshalling.ts';
import { GOLD_RINGS } from '#shared/meccg/table/rings.ts';
import { bestRoutes } from '#shared/meccg/table/routes.ts';
import { siteVerdicts } from '#shared/meccg/table/site-version.ts';
import { mayDiscard, stagePoints } from '#shared/meccg/table/stage-points.ts';
import { isDeep, linksOf, SITE_SETS } from '#shared/meccg/table/under-deeps.ts';
import { translate } from '#shared/messages/translate.ts';
import { hasReference } from '#tests/support/reference.ts';
import { card, changed, codesOf, database, sample } from './support.ts';

const WIZARD = 'challenge-a-saruman.gccg.txt';
const FALLEN = 'fallen-alatar-worlds-2009.dck';
const BALROG = 'balrog-worlds-2019.deck';

describe.skipIf(!hasReference)('legality', () => {
  test.each([
    ['two-way cards restore the balance', WIZARD, [['deck', 'TW-1', 2]], []],
    [
      'as far as there are any',
      WIZARD,
      [
        ['deck', 'TW-1', 3],
        ['deck', 'LE-90', 3],
      ],
      ['balance'],
    ],
    [
      'Sudden Call is a Wizard’s hazard',
      WIZARD,
      [
        ['deck', 'LE-235'],
        ['deck', 'TW-319'],
      ],
      [],
    ],
    ['a fourth avatar', WIZARD, [['deck', 'TW-156']], ['avatars']],
    [
      'three different avatars',
      WIZARD,
      [
        ['deck', 'TW-181', -2],
        ['deck', 'TW-156'],
        ['deck', 'TW-117'],
      ],
      ['avatars'],
    ],
    ['two duplicated avatars', WIZARD, [['sideboard', 'TW-156', 2]], ['avatars:TW-156']],
    [
      'agents over 36 mind',
      WIZARD,
      ['DM-1', 'DM-2', 'DM-7', 'DM-14', 'DM-15'].map((id) => ['sideboard', id]),
      ['agent-mind'],
    ],
    ['a third starting item', WIZARD, [['pool', 'TD-105']], ['pool']],
    ['a barred starting character', WIZARD, [['pool', 'TD-91']], ['pool:TD-91']],
    ['an event in the pool', WIZARD, [['pool', 'TW-319']], ['pool:TW-319']],
    ['a second copy of a site', WIZARD, [['sites', 'TW-413']], ['copies:TW-413']],
    [
      'havens and an open Balrog site',
      WIZARD,
      [
        ['sites', 'TW-421', 5],
        ['sites', 'BA-89'],
      ],
      [],
    ],
    ['a Balrog site', WIZARD, [['sites', 'BA-93']], ['site:BA-93']],
    ['a site in the sideboard', WIZARD, [['sideboard', 'TW-378']], ['section:TW-378']],
    [
      'a Balrog-specific card',
      'challenge-g-dwar.gccg.txt',
      [['sideboard', 'BA-66']],
      ['specific:BA-66'],
    ],
    ['nine Black Horses', 'challenge-g-dwar.gccg.txt', [['sideboard', 'AS-72', 9]], []],
    ['a minion Moria', BALROG, [['sites', 'LE-392']], ['site:LE-392']],
    ['a 31st sideboard card', BALROG, [['sideboard', 'TW-1']], ['sideboard']],
    ['an 11th card against Fallen-wizards', FALLEN, [['antiFallen', 'WH-23']], ['sideboard']],
    [
      'Gollum beside Stinker',
      'fallen-saruman-black-hills.dck',
      [
        ['antiFallen', 'TW-246'],
        ['antiFallen', 'LE-154'],
      ],
      ['copies:TW-246', 'no-declared-avatar'],
    ],
    [
      'two starting Myrmidons',
      FALLEN,
      [
        ['pool', 'WH-95', -1],
        ['pool', 'WH-84', 2],
      ],
      ['pool-stage:WH-84'],
    ],
  ])('%s', (_, file, changes, errors) => {
    const report = checkDeck(changed(sample(file).deck, ...changes), database);
    expect(codesOf(report)).toEqual(errors);
    for (const problem of report.problems) {
      expect(problem.rule).toBeDefined();
      expect(describeProblem(problem, 'fr')).toContain(problem.card?.name.fr ?? '.');
    }
  });

  const problemsOf = (deck, code) =>
    checkDeck(deck, database).problems.filter((problem) => problem.code === code);

  test.each([
    [1, 30],
    [2, 30],
    [3, 35],
    [4, 40],
  ])('a %i-deck game has a sideboard of %i', (length, limit) => {
    const deck = (size) =>
      changed({ ...emptyDeck('', 'wizard'), length }, ['sideboard', 'TW-1', size]);
    expect([limit, limit + 1].map((size) => problemsOf(deck(size), 'sideboard').length)).toEqual([
      0, 1,
    ]);
  });

  test('each starting Arcane School needs a sage of its own', () => {
    const deck = changed(
      emptyDeck('', 'fallen-wizard'),
      ['pool', 'WH-103', 2],
      ['pool', 'WH-82'],
      ['pool', database.named('Annalena')[0].id],
    );
    expect(problemsOf(deck, 'pool-stage').map(({ card }) => card.id)).toEqual(['WH-103']);
    const second = ['pool', database.named('Arinmîr')[0].id];
    expect(problemsOf(changed(deck, second), 'pool-stage')).toEqual([]);
  });

  test('a missing Fallen-wizard and a tenth Black Horse cite the rules that they break', () => {
    expect(problemsOf(emptyDeck('', 'fallen-wizard'), 'no-declared-avatar')[0].rule).toBe('1.8.F1');
    const horses = changed(emptyDeck('', 'ringwraith'), ['deck', 'AS-72', 10]);
    expect(problemsOf(horses, 'copies')[0].rule).toBe('card');
  });

  test('every banned id is a card', () => {
    const known = Object.values(BANS).map((bans) => [...bans.keys()].filter(card).length);
    expect(known).toEqual([18, 44]);
  });
});

describe.skipIf(!hasReference)('the table aid', () => {
  const named = (name, alignment?) =>
    database.named(name).find((one) => one.alignment === (alignment ?? one.alignment));

  test.each([
    ['Alatar', [], 'Smaug', {}, 5],
    ['Saruman', ['WH-59'], 'Smaug', {}, 5],
    ['Radagast', [], 'Ents of Fangorn', {}, 2],
    ['Radagast', [], 'Riders of Rohan', {}, 1],
    ['Pallando', ['WH-70'], 'Riders of Rohan', {}, 3],
    ['Alatar', ['WH-70'], 'Smaug Roused', {}, 4],
    ['Alatar', ['WH-64'], 'The One Ring', {}, 6],
    ['Alatar', ['WH-76'], 'The One Ring', {}, 1],
    ['Alatar', ['WH-72'], 'Elrond', {}, 2],
    ['Gandalf', ['WH-72'], 'Elrond', {}, 3],
    ['Alatar', ['WH-93'], 'Glamdring', {}, 1],
    ['Alatar', ['WH-93'], 'Glamdring', { withAlatar: true }, 2],
    ['Alatar', ['WH-94'], 'Glamdring', {}, 2],
    ['Gandalf', ['WH-99'], 'Book of Mazarbul', {}, 2],
    ['Gandalf', ['WH-100'], 'Riders of Rohan', {}, 3],
    ['Saruman', ['WH-119'], 'When I Know Anything', {}, 2],
    ['Saruman', [], 'Book of Mazarbul', { conditional: true }, 5],
    ['Saruman', [], 'Book of Mazarbul', { storedAway: true }, 0],
    ['Saruman', [], 'Will Shaken', {}, -2],
    ['Saruman', [], 'Palantír of Osgiliath', {}, 3],
  ])('fallen %s with %j scores %s %j at %i', (wizard, inPlay, name, how, points) => {
    const position = { player: 'fallen-wizard', wizard, avatarInPlay: true, inPlay };
    expect(worthOf({ card: named(name), ...how }, position).points).toBe(points);
  });

  test.each(['TW-298', 'TW-300', 'LE-332', 'LE-334'])(
    'the Palantír %s never scores for a Fallen-wizard',
    (id) => {
      const worth = (player) =>
        worthOf(
          { card: card(id) },
          { player, wizard: 'Saruman', avatarInPlay: true, inPlay: ['WH-76'] },
        );
      expect(worth('fallen-wizard')).toEqual({ points: 0, reason: 'worthless' });
      expect(worth('wizard').points).toBeGreaterThan(0);
    },
  );

  test('a stage card that makes a Wizardhaven is not offered for discard', () => {
    expect(mayDiscard(['WH-75', 'WH-77', 'WH-97', 'WH-63'].map(card), 9)).toEqual([card('WH-63')]);
  });

  test('Baugúr is a Half-orc, covert among Men', () => {
    const [man, dwarf] = [named('Beorn'), named('Balin')];
    expect(overtCause([card('DM-181'), man])).toBeUndefined();
    expect(overtCause([card('DM-181'), dwarf])).toEqual({ card: card('DM-181'), beside: dwarf });
  });

  test('the other side’s items are worth half, rounded up', () => {
    const worth = (player) => worthOf({ card: card('LE-343') }, { player, inPlay: [] }).points;
    expect([worth('ringwraith'), worth('wizard')]).toEqual([3, 2]);
  });

  test('In the Grip of Ambition gives a third point above 7', () => {
    expect([5, 6].map((other) => stagePoints([card('WH-22')], other))).toEqual([7, 9]);
  });

  test('a Fell Rider is overt, and Orcs shun Dwarves', () => {
    expect(overtCause(['LE-50'].map(card))).toBeUndefined();
    expect(overtCause(['LE-50', 'LE-183'].map(card)).card.id).toBe('LE-183');
    expect(feud(['TW-123', 'LE-31'].map(card))).toEqual(['LE-31', 'TW-123'].map(card));
  });

  test.each([
    ['Bree', { inPlay: ['WH-79'] }, ['Minion']],
    ['Bree', { inPlay: ['WH-21'], stagePoints: 7 }, ['Hero']],
    ['Bree', { inPlay: ['WH-21'], stagePoints: 8 }, ['Minion']],
    ['Ettenmoors', { inPlay: ['LE-373'] }, ['Minion']],
    ['Geann a-Lisch', { overt: true }, ['Hero']],
    ['Rhosgobel', { wizard: 'Radagast' }, ['Hero', 'Fallen-wizard']],
    ['Rhosgobel', { wizard: 'Saruman' }, ['Hero']],
    ['Isengard', { inPlay: ['WH-56'] }, ['Fallen-wizard']],
    ['Isengard', { discarded: ['WH-56'] }, ['Fallen-wizard']],
    ['Isengard', { inPlay: ['TW-404'] }, ['Hero']],
    ['Isengard', { discarded: ['TW-404'] }, []],
  ])('%s with %j takes %j', (name, visit, usable) => {
    const verdicts = siteVerdicts(database.named(name), { inPlay: [], discarded: [], ...visit });
    expect(verdicts.filter((one) => one.usable).map((one) => one.card.alignment)).toEqual(usable);
  });

  test.each(SITE_SETS)('the map of %s sites has the ways that the cards print', (sites) => {
    const nameOf = (place) => translate('en', `meccg.place.${place}`);
    const drawn = linksOf(sites)
      .flatMap(({ ends, need }) => [ends, ends.toReversed()].map((way) => [...way, need]))
      .filter(([from]) => isDeep(from))
      .map(([from, to, need]) => `${nameOf(from)}: ${nameOf(to)} (${need})`);
    const printed = database.cards
      .filter(({ alignment, adjacent, id }) => alignment === sites && adjacent && id !== 'BA-83')
      .flatMap(({ name, adjacent }) =>
        adjacent
          .replace(/Any site in \S+/i, 'Cirith Gorgor')
          .split(', ')
          .filter((way) => way.endsWith(')'))
          .map((way) => `${name.en}: ${way}`),
      );
    expect(drawn.sort()).toEqual(printed.sort());
  });

  test('the gold rings are named as the database names them', () => {
    for (const id of GOLD_RINGS) expect(translate('en', `meccg.ring.${id}`)).toBe(card(id).name.en);
  });

  test('search takes English and French, names first', () => {
    const first = (query) => database.search(query)[0]?.name.en;
    expect(['vieille route', 'LORIEN', 'oeil de flammes', 'zzz'].map(first)).toEqual([
      'Old Road',
      'Lórien',
      'The Lidless Eye',
      undefined,
    ]);
    expect(database.search('sorcellerie palantir')).toContain(card('WH-9'));
  });
});

test('a bonus towards the Under-deeps opens a sealed way down, and not up', () => {
  const route = (from, to) => bestRoutes(linksOf('Balrog'), from, to, { between: 4, towards: 2 });
  expect(route('ironHill', 'rustedDeeps').safest.noFailure.toFraction()).toBe('1/12');
  expect(route('rustedDeeps', 'ironHill')).toBeUndefined();
});

test('Ancient Deep-hold joins the chosen site at 8', () => {
  const links = linksOf('Balrog', 'gemDeeps');
  const { safest } = bestRoutes(links, 'glitteringCaves', 'deepHold', { between: 0, towards: 0 });
  expect(safest.noFailure.toFraction()).toBe('5/12');
});

test('the final count doubles, then cuts, then takes off penalties', () => {
  const points = { ...pointsBy(() => 0), item: 5, kill: 6, miscellaneous: -2 };
  const count = finalCount(
    { points, matched: 1, avatarEliminated: true },
    pointsBy(() => 0),
  );
  expect(count).toMatchObject({ doubled: ['item'], cut: 'item', total: 6 + 6 - 2 - 1 - 5 });
});

test('an eliminated avatar counts against calling the end, and matched cards do not', () => {
  expect(callingPoints({ points: pointsBy(() => 4), matched: 2, avatarEliminated: true })).toBe(19);
});

test('only a minion gains from a Ringwraith’s company', () => {
  const check = { points: 6, support: 1, besideAvatar: true, modifier: 0 };
  const outcome = (character) => corruptionOutcome({ ...check, character }, 4);
  expect(['minion', 'fallen', 'hero'].map(outcome)).toEqual(['unharmed', 'tapped', 'discarded']);
});
