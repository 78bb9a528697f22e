import { expect, test } from 'vitest';
import en from '#shared/meccg/messages/en.json' with { type: 'json' };
import fr from '#shared/meccg/messages/fr.json' with { type: 'json' };
import '#shared/meccg/messages/index.ts';
import { messageFormat } from '#shared/messages/translate.ts';

/** Every argument that formatting the message could ask for. */
const argumentsOf = (language, key) => {
  const names = new Set();
  JSON.stringify(messageFormat(language, key).getAst(), (_, node) => {
    if (node?.type > 0 && typeof node.value === 'string') names.add(node.value);
    return node;
  });
  return names;
};

test('French has every English message, with the same arguments', () => {
  expect(Object.keys(fr)).toEqual(Object.keys(en));
  expect(argumentsOf('en', 'meccg.problem.copies')).toEqual(new Set(['name', 'count', 'limit']));
  for (const key of Object.keys(en)) {
    expect(argumentsOf('fr', key), key).toEqual(argumentsOf('en', key));
  }
});
