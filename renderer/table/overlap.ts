import type { CardView } from '#shared/game/view.ts';
import { tuckedUnder } from './places.ts';

const WIDTH = { whole: 8, gap: 0.65, withTokens: 5.75, edge: 1.35, tucked: 1.7, mostOfRow: 34 };

const sum = (widths: number[]): number => widths.reduce((total, width) => total + width, 0);

/** What an overlapped card should keep in view, in em: its tokens, or an edge to click. */
export function showing(card: CardView): number {
  return Object.keys(card.tokens).length ? WIDTH.withTokens : WIDTH.edge;
}

/**
 * A row's width in em. The gaps, the last card and every tucked one are `fixed`; the other cards
 * share what is left, in proportion, if it is less than they want.
 */
export function widthsOf(cards: CardView[]): { fixed: number; wanted: number } {
  const tucked = WIDTH.tucked * sum(cards.map((card) => tuckedUnder(card).length));
  return {
    fixed: cards.length && WIDTH.whole + WIDTH.gap * (cards.length - 1) + tucked,
    wanted: sum(cards.slice(0, -1).map(showing)),
  };
}

/** How far a row of cards may be squeezed by its neighbours, in em. */
export function narrowest(cards: CardView[]): number {
  const { fixed, wanted } = widthsOf(cards);
  return Math.min(fixed + wanted, WIDTH.mostOfRow);
}
