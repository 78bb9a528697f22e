import type { CardView } from '#shared/game/view.ts';
import { tuckedUnder } from './places.ts';

const WIDTH = { whole: 8, withTokens: 6.4, edge: 2, tucked: 1.7, mostOfRow: 34 };

/**
 * How far a row of cards may be squeezed, in em. The last card and every tucked one stay whole;
 * the others keep their tokens in view, or an edge to click.
 */
export function narrowest(cards: CardView[]): number {
  let width = 0;
  for (const card of cards) {
    const showing = Object.keys(card.tokens).length ? WIDTH.withTokens : WIDTH.edge;
    width +=
      (card === cards.at(-1) ? WIDTH.whole : showing) + WIDTH.tucked * tuckedUnder(card).length;
  }
  return Math.min(width, WIDTH.mostOfRow);
}
