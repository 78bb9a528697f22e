import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { en } from '#shared/messages/en/index.ts';
import { fr } from '#shared/messages/fr/index.ts';
import { messageFormat } from '#shared/messages/translate.ts';

/** The names of the arguments in a parsed ICU message. */
function argumentsOf(nodes) {
  return nodes.flatMap((node) => [
    ...(node.type === 0 || node.value === undefined ? [] : [node.value]),
    ...Object.values(node.options ?? {}).flatMap((option) => argumentsOf(option.value)),
  ]);
}

test('French has every English message, with the same arguments', () => {
  expect(Object.keys(fr).sort()).toEqual(Object.keys(en).sort());
  for (const key of Object.keys(en)) {
    const [english, french] = ['en', 'fr'].map(
      (language) => new Set(argumentsOf(messageFormat(language, key).getAst())),
    );
    expect(french, key).toEqual(english);
  }
});

test('no two message files define one key', () => {
  const folder = join(import.meta.dirname, '../../shared/messages/en');
  const keys = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => Object.keys(JSON.parse(readFileSync(join(folder, file), 'utf8'))));
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});
