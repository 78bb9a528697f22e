import { fold } from './fold.ts';

const plain = (text: string): string => fold(text).replaceAll('-', ' ');

/** Those that have every typed word, the closest first and otherwise in their own order. */
export function bestMatches<Item extends { label: string; also?: string }>(
  items: readonly Item[],
  typed: string,
): Item[] {
  const wanted = plain(typed);
  const words = wanted.split(' ');
  return items
    .flatMap((item) => {
      const label = plain(item.label);
      const all = `${label} ${plain(item.also ?? '')}`;
      const rank = [
        label === wanted,
        label.startsWith(wanted),
        words.every((word) => ` ${label}`.includes(` ${word}`)),
        words.every((word) => all.includes(word)),
      ].indexOf(true);
      return rank < 0 ? [] : { item, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
