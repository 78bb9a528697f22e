import { expect, test } from 'vitest';
import { parseCardText } from '#shared/cards/text.ts';

const text = (text, style = {}) => ({ kind: 'text', text, bold: false, italic: false, ...style });

test('paragraphs, emphasis and icons become tokens', () => {
  expect(parseCardText('Ranged.\r\n\n<b>Action:</b> An <i>Orc</i> gets -1 [attack].')).toEqual([
    [text('Ranged.')],
    [
      text('Action:', { bold: true }),
      text(' An '),
      text('Orc', { italic: true }),
      text(' gets -1 '),
      { kind: 'icon', name: 'attack' },
      text('.'),
    ],
  ]);
});

test('a heading without markup is bold all the same', () => {
  expect(parseCardText('Surge. Combat Action: Rest.')).toEqual([
    [text('Surge. '), text('Combat Action:', { bold: true }), text(' Rest.')],
  ]);
});

test('other markup stays text', () => {
  expect(parseCardText('<img src=x>')).toEqual([[text('<img src=x>')]]);
});
