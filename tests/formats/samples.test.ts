import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkDeck } from '#shared/decks/check.ts';
import { EXPORT_FORMATS } from '#shared/formats/formats.ts';
import { writeDeck } from '#shared/formats/writing.ts';
import { fullPool } from '#tests/support/pool.ts';
import { hasReference, referencePath } from '#tests/support/reference.ts';
import { refusalOf } from '#tests/support/refusal.ts';
import { contentsOf, countsOf, read, sampleText } from './support.ts';

const expectations = hasReference
  ? JSON.parse(readFileSync(referencePath('decks', 'expected.json'), 'utf8'))
  : {};

describe.skipIf(!hasReference)('deck files as players save them', () => {
  test('each has its expected result', () => {
    const files = readdirSync(referencePath('decks')).filter((file) => file !== 'expected.json');
    expect(Object.keys(expectations).sort()).toEqual(files.sort());
  });

  test.each(Object.entries(expectations))('%s', (file, expected) => {
    if (expected.error) return expect(refusalOf(() => read(sampleText(file)))).toBe('import.quest');
    const { deck, lines, ignored } = read(sampleText(file));
    const original = (id) => expected.reprintOf?.[id] ?? id;
    const merged = (counts = {}) => {
      const sums = {};
      for (const [id, n] of Object.entries(counts))
        sums[original(id)] = (sums[original(id)] ?? 0) + n;
      return sums;
    };

    // The expected results leave fan cards out, whether or not RingsDB's data has them.
    const isOfficial = (id) => Boolean(fullPool().byId(id)) && !fullPool().byId(id).fan;
    const official = {
      ...deck,
      heroes: deck.heroes.filter(isOfficial),
      cards: deck.cards.filter(({ id }) => isOfficial(id)),
    };
    const { resolved, size, startingThreat } = checkDeck(official, fullPool());
    expect(official.heroes.toSorted()).toEqual(expected.heroes.map(original).sort());
    expect(deck.contract).toBe(expected.contract ?? null);
    expect(countsOf(resolved.draw)).toEqual(merged(expected.deck));
    expect(countsOf(resolved.setAside)).toEqual(merged(expected.setAside));
    expect(countsOf(resolved.campaign)).toEqual(merged(expected.campaign));
    expect(resolved.misplaced).toEqual([]);
    expect(countsOf(deck.sideboard)).toEqual(merged(expected.sideboard));
    expect(resolved.messengers.map(({ id }) => id).sort()).toEqual(
      (expected.messengerOfTheKing ?? []).toSorted(),
    );
    expect(size).toBe(expected.deckSize);
    if ('startingThreat' in expected) expect(startingThreat).toBe(expected.startingThreat);

    const others = lines.filter(({ card }) => !card || card.fan);
    // RingsDB's JSON has only codes, so that is all that a card newer than the data can be called.
    const called = ({ code, name }) =>
      code && !fullPool().byCode(code) ? `RingsDB ${code}` : name;
    expect(others.map((l) => `${l.count} ${(l.card ?? l.standIn)?.name}`).sort()).toEqual(
      (expected.unresolved ?? []).map((each) => `${each.qty} ${called(each)}`).sort(),
    );
    const guesses = (doubt) => lines.filter((line) => line.doubt === doubt);
    expect(guesses('ambiguous').map(({ line, card }) => [line, card.id])).toEqual(
      (expected.ambiguous ?? []).map(({ line, chosen }) => [line, chosen]),
    );
    for (const { line, candidates } of expected.ambiguous ?? []) {
      const offered = lines.find((each) => each.line === line).options.map(({ id }) => id);
      expect(offered).toEqual(expect.arrayContaining(Object.keys(candidates)));
    }
    expect(guesses('spelling').map(({ line }) => line)).toEqual(
      (expected.needsFuzzyMatch ?? []).map(({ line }) => line),
    );
    expect(guesses('mismatch')).toEqual([]);
    expect(ignored).toEqual(expect.arrayContaining(expected.ignoredLines ?? []));
    if (expected.sameDeckAs) {
      expect(contentsOf(deck)).toEqual(contentsOf(read(sampleText(expected.sameDeckAs)).deck));
    }

    for (const format of EXPORT_FORMATS) {
      const { text } = writeDeck({ list: deck, notes: '', tags: [] }, format, fullPool());
      expect(contentsOf(read(text).deck), format).toEqual(contentsOf(deck));
    }
  });

  test.each([
    ['ringsdb-download-bond.txt', 'Bond deck'],
    ['ringsdb-forum-bbcode.txt', 'Two heroes'],
    ['ringsdb-forum-plain.txt', 'Two heroes'],
    ['ringsdb-forum-markdown.md', 'Bond deck'],
    ['notes-markdown-trappers.md', 'Dunedain Trappers'],
    ['ringsdb-api-motk-traps.json', 'MotK traps'],
    ['typed-rangers-and-traps.txt', 'Beravor, Sam Gamgee, Denethor'],
  ])('%s is named “%s”', (file, name) => {
    expect(read(sampleText(file)).name).toBe(name);
  });
});
