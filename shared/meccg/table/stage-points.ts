import { printedValues, type MeccgCard } from '../card.ts';

const FEWEST_AFTER_DISCARD = 3;
/** Each makes a Wizardhaven, and leaves play only with its site. */
const BOUND_TO_SITE = ['WH-75', 'WH-77', 'WH-97'];
/** In the Grip of Ambition gives its extra point above this total. */
const AMBITION = 7;

/** The totals at which a card becomes playable, or changes what it does. */
export const STAGE_THRESHOLDS = [
  { points: 4, cards: ['WH-70'] },
  { points: 5, cards: ['WH-21'] },
  { points: 6, cards: ['WH-61', 'WH-62'] },
  { points: 7, cards: ['WH-55', 'WH-76', 'WH-80'] },
  { points: 8, cards: ['WH-59', 'WH-79', 'WH-21', 'WH-1'] },
  { points: 10, cards: ['WH-77'] },
  { points: 12, cards: ['WH-91', 'WH-96', 'WH-106', 'WH-110', 'WH-122'] },
];

export const printedStagePoints = (card: MeccgCard): number =>
  printedValues(card.stagePoints).usual;

/** `cards` are those in play or stored, hazards and occupied sites included. */
export function stagePoints(cards: readonly MeccgCard[], other = 0): number {
  const values = cards.map((card) => printedValues(card.stagePoints));
  const base = values.reduce((sum, { usual }) => sum + usual, other);
  if (base <= AMBITION) return base;
  return values.reduce((sum, { usual, conditional = usual }) => sum + conditional, other);
}

/** The stage resources that the player may discard in the organization phase. */
export function mayDiscard(cards: readonly MeccgCard[], other = 0): MeccgCard[] {
  return cards.filter(
    (card, at) =>
      card.alignment === 'Stage' &&
      !BOUND_TO_SITE.includes(card.id) &&
      stagePoints(cards.toSpliced(at, 1), other) >= FEWEST_AFTER_DISCARD,
  );
}
