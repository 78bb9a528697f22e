// The database's text is loose HTML. It is read into runs, so that none of it reaches a page as markup.
import type { MeccgCard } from './card.ts';

interface Run {
  text: string;
  bold: boolean;
  italic: boolean;
}

const TAG = /<\s*(\/?)\s*(p|b|i|br)\s*\/?>/;
/** "Haven [{H}]": the words already name the symbol. */
const REPEATED_SYMBOL = /\s*\[\{\w{1,2}\}\]/g;

export function paragraphsOf(markup: string): Run[][] {
  const paragraphs: Run[][] = [[]];
  const style = { bold: false, italic: false };
  for (const piece of markup.replace(REPEATED_SYMBOL, '').split(/(<[^<>]{1,4}>)/)) {
    const [, closing, tag] = TAG.exec(piece) ?? [];
    if (tag === 'b') style.bold = !closing;
    else if (tag === 'i') style.italic = !closing;
    else if (tag) paragraphs.push([]);
    else if (piece) paragraphs.at(-1)?.push({ text: piece, ...style });
  }
  return paragraphs.filter((runs) => runs.some(({ text }) => text.trim()));
}

export const plainText = (markup: string): string =>
  paragraphsOf(markup)
    .map((runs) => runs.map(({ text }) => text).join(''))
    .join(' ')
    .replace(/\s+/g, ' ');

const wordings = new WeakMap<MeccgCard, string>();

/** The English text, for the facts that the database has no field for. */
export function wordingOf(card: MeccgCard): string {
  let wording = wordings.get(card);
  if (wording === undefined) wordings.set(card, (wording = plainText(card.text.en)));
  return wording;
}
