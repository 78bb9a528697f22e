import { expect, test } from 'vitest';
import { messageFormat } from '#shared/messages/translate.ts';
import en from '#shared/sbg/messages/en.json' with { type: 'json' };
import fr from '#shared/sbg/messages/fr.json' with { type: 'json' };
import '#shared/sbg/messages/index.ts';

const LITERAL = 0;

/** Every argument of a message, at any depth. */
function argumentsIn(language, key) {
  const names = new Set();
  JSON.stringify(messageFormat(language, key).getAst(), (_, node) => {
    if (typeof node?.value === 'string' && node.type !== LITERAL) names.add(node.value);
    return node;
  });
  return names;
}

test('French has every message of the companion, with the same arguments', () => {
  expect(argumentsIn('fr', 'sbg.problem.willShort')).toEqual(new Set(['name', 'will']));
  expect(Object.keys(fr)).toEqual(Object.keys(en));
  for (const key of Object.keys(en))
    expect(argumentsIn('fr', key), key).toEqual(argumentsIn('en', key));
});
