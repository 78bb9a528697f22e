// What cards in hand, and the resources to pay for them, are worth.
import { hasIcon, heroesOf, isDuplicate, printed } from '#main/engine/core/facts.ts';
import type { Game } from '#main/engine/core/game.ts';
import { fundsOf, payersFor } from '#main/engine/core/payment.ts';
import type { CardState, SeatId } from '#main/engine/core/state.ts';
import { cardsIn } from '#main/engine/core/zones.ts';
import { profileOf } from './profile.ts';
import { WEIGHTS } from './weights.ts';

const costOf = (g: Game, card: CardState): number =>
  g.def(card).cost === 'X' ? 2 : printed(g.def(card).cost);

export function canPayWith(g: Game, hero: CardState, card: CardState): boolean {
  const { sphere } = g.def(card);
  return !sphere || sphere === 'neutral' || hasIcon(g, hero, sphere);
}

/** What having the card in the seat's hand is worth. */
export function holdingWorth(g: Game, card: CardState, seat: SeatId): number {
  const def = g.def(card);
  const payers = payersFor(g, card, seat);
  if (payers.length === 0 || def.cost === undefined) return 0.05;
  const hand = cardsIn(g, 'hand', seat);
  const hasTwin = def.unique && hand.some((other) => other !== card && other.def === card.def);
  if (hasTwin || isDuplicate(g, card)) return profileOf(def).isFleeting ? 0.6 : 0.15;
  const gain = WEIGHTS.holding + Math.max(0, profileOf(def).promise - 0.9 * costOf(g, card));
  // The fuller the hand, the less likely that there will ever be resources for this one.
  return gain / (1 + Math.max(0, hand.length - 3) / 5);
}

/** A card is worth less the more that the hand already waits to pay for. */
export function drawWorth(g: Game, seat: SeatId): number {
  const { hand, play } = g.seat(seat);
  let backlog = 0;
  for (const id of hand)
    backlog += costOf(g, g.card(id)) * (g.def(g.card(id)).type === 'event' ? 0.3 : 1);
  for (const id of play) backlog -= g.card(id).resources;
  return WEIGHTS.card / (1 + Math.max(0, backlog) / 8);
}

export function isWorthKeeping(g: Game, seat: SeatId): boolean {
  const gains = cardsIn(g, 'hand', seat)
    .filter(
      (card, at, hand) =>
        !g.def(card).unique || hand.findIndex((each) => each.def === card.def) === at,
    )
    .filter((card) => costOf(g, card) <= 2 * payersFor(g, card, seat).length)
    .map((card) => Math.max(0, profileOf(g.def(card)).promise - 0.6 * costOf(g, card)))
    .sort((a, b) => b - a);
  return gains.slice(0, 4).reduce((sum, gain) => sum + gain, 0) >= WEIGHTS.keep;
}

/** What it forgoes to spend `cost` of these heroes' resources on anything but the rest of the hand. */
export function spendingCost(
  g: Game,
  seat: SeatId,
  payers: readonly CardState[],
  cost: number,
  on?: CardState,
): number {
  if (cost === 0) return 0;
  let [price, reserve] = [WEIGHTS.idleResource, 0];
  for (const card of cardsIn(g, 'hand', seat)) {
    if (card === on || !payers.some((hero) => canPayWith(g, hero, card))) continue;
    const def = g.def(card);
    const { promise, cancels } = profileOf(def);
    const wanted = costOf(g, card);
    if (wanted === 0 || (def.type === 'event' && !cancels)) continue;
    const own = payersFor(g, card, seat);
    const left =
      fundsOf(own) - Math.max(0, cost - fundsOf(payers.filter((hero) => !own.includes(hero))));
    if (left >= wanted || isDuplicate(g, card) || (def.unique && on?.def === card.def)) continue;
    if (cancels) reserve = fundsOf(own) >= wanted ? 0.7 : reserve;
    else price = Math.max(price, (WEIGHTS.saving * promise) / Math.max(wanted, 2));
  }
  return price * cost + reserve;
}

/** How much the hand wants this hero's resources, from 0 to 1. */
export function demandOn(g: Game, hero: CardState): number {
  const seat = hero.controller ?? 0;
  let wanted = 0;
  for (const card of cardsIn(g, 'hand', seat)) {
    if (!canPayWith(g, hero, card) || isDuplicate(g, card)) continue;
    const sharing =
      g.def(card).sphere === 'neutral' ? heroesOf(g, seat).length : payersFor(g, card, seat).length;
    wanted += (costOf(g, card) * (g.def(card).type === 'event' ? 0.5 : 1)) / sharing;
  }
  return wanted / (wanted + hero.resources + 2);
}

/** A hero for each resource, from the pools that the hand has least use for. */
export function choosePayers(g: Game, payers: readonly CardState[], cost: number): CardState[] {
  const pools = payers.map((hero) => ({ hero, left: hero.resources, demand: demandOn(g, hero) }));
  const ease = ({ left, demand }: (typeof pools)[number]): number =>
    left === 0 ? -Infinity : left - 4 * demand;
  return Array.from({ length: cost }, () => {
    const pool = pools.reduce((best, each) => (ease(each) > ease(best) ? each : best));
    pool.left--;
    return pool.hero;
  });
}
