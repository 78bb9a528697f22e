import type { Card } from '#shared/cards/card.ts';
import { fold } from '#shared/text/fold.ts';

// Parts are joined with a line break, which no folded query has, so none matches across two.
const foldAll = (parts: (string | undefined)[]): string =>
  parts.flatMap((part) => (part ? [fold(part)] : [])).join('\n');

/** Every name on a card, folded, as a search by name sees it. */
export const searchedNames = (card: Card): string =>
  foldAll([card.name, card.frenchName, card.front?.name, card.back?.name]);

/** All of its rules text, folded, with our own wording of its built-in abilities. */
export const searchedText = (card: Card): string =>
  foldAll([
    card.front?.text,
    card.text,
    card.shadow && `Shadow: ${card.shadow}`,
    card.back?.text,
    ...card.abilities.flatMap(({ label }) => [label.en, label.fr]),
  ]);
