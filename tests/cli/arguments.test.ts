import { expect, test } from 'vitest';
import { deckFileIn, isCommand } from '#main/cli/arguments.js';

test.each([
  [[], false],
  [['--data-dir', 'coverage', '--lang=fr'], false],
  [['My deck.O8D', '--data-dir', 'here'], false],
  [['deck', 'check', 'mine.o8d'], true],
  [['--data-dir', 'here', 'coverage'], true],
  [['--version'], true],
])('%j is a command: %s', (args, expected) => {
  expect(isCommand(args)).toBe(expected);
});

test('the deck file is found wherever Chromium has moved it', () => {
  expect(deckFileIn(['--data-dir', '--lang=en', 'app', 'mine.o8d', 'profile'])).toBe('mine.o8d');
  expect(deckFileIn(['--data-dir=old.o8d', 'app'])).toBeUndefined();
});
