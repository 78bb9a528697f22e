import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import meccgEn from '#shared/meccg/messages/en.json' with { type: 'json' };
import meccgFr from '#shared/meccg/messages/fr.json' with { type: 'json' };
import '#shared/meccg/messages/index.ts';
import { en } from '#shared/messages/en/index.ts';
import { fr } from '#shared/messages/fr/index.ts';
import { messageFormat } from '#shared/messages/translate.ts';
import sbgEn from '#shared/sbg/messages/en.json' with { type: 'json' };
import sbgFr from '#shared/sbg/messages/fr.json' with { type: 'json' };
import '#shared/sbg/messages/index.ts';

/** The names of the arguments in a parsed ICU message. */
function argumentsOf(nodes) {
  return nodes.flatMap((node) => [
    ...(node.type === 0 || node.value === undefined ? [] : [node.value]),
    ...Object.values(node.options ?? {}).flatMap((option) => argumentsOf(option.value)),
  ]);
}

const GAMES = [
  ['the card game', en, fr],
  ['Middle-earth CCG', meccgEn, meccgFr],
  ['the Strategy Battle Game', sbgEn, sbgFr],
];

const argumentsIn = (language, key) => new Set(argumentsOf(messageFormat(language, key).getAst()));

test.each(GAMES)('French has every message of %s, with the same arguments', (_, en, fr) => {
  expect(Object.keys(fr).sort()).toEqual(Object.keys(en).sort());
  for (const key of Object.keys(en))
    expect(argumentsIn('fr', key), key).toEqual(argumentsIn('en', key));
});

test('that comparison sees each argument', () => {
  expect(argumentsIn('en', 'meccg.problem.copies')).toEqual(new Set(['name', 'count', 'limit']));
});

test('no two message files define one key', () => {
  const folder = join(import.meta.dirname, '../../shared/messages/en');
  const keys = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => Object.keys(JSON.parse(readFileSync(join(folder, file), 'utf8'))))
    .concat(Object.keys(meccgEn), Object.keys(sbgEn));
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});
