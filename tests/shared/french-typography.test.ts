import { expect, test } from 'vitest';
import { en } from '#shared/messages/en/index.ts';
import { fr } from '#shared/messages/fr/index.ts';

const faulty = (fault: RegExp) => Object.values(fr).filter((message) => fault.test(message));

test('no line of French can break before its punctuation, or inside its quotation marks', () => {
  expect(faulty(/ (:(?!:)|[;!?»%])|« /)).toEqual([]);
});

test('French has curved apostrophes, its own quotation marks and a true ellipsis', () => {
  expect(faulty(/\p{L}'\p{L}|["“”]|\.\.\./u)).toEqual([]);
});

test('French formats its numbers and dates as English does', () => {
  const skeletons = (message: string) => new Set(message.match(/, ::[^}]+/g));
  for (const key of Object.keys(en)) expect(skeletons(fr[key]), key).toEqual(skeletons(en[key]));
});
