import type { Flow } from '../core/decision.ts';
import { newEvent, type GameEvent } from '../core/events.ts';
import { remainingHitPoints } from '../core/facts.ts';
import { required, type Game } from '../core/game.ts';
import { note } from '../core/log.ts';
import { holds } from '../core/queries.ts';
import { hasLethalDamage } from '../core/settle.ts';
import type { CardState } from '../core/state.ts';
import { announce, conclude, listen, propose } from '../core/triggers.ts';
import { isOnTable } from '../core/zones.ts';
import { depart } from './leave-play.ts';

interface Blow {
  /** The card that deals it. */
  source?: CardState;
  combat?: boolean;
}

export function canBeDamaged(g: Game, card: CardState): boolean {
  return isOnTable(card) && !holds(g, 'cannot.beDamaged', card);
}

/** Deals the same damage to each card at once, or each its own share. Returns how many took any. */
export function* dealDamage(
  g: Game,
  cards: readonly CardState[],
  share: number | ((card: CardState) => number),
  { source, combat }: Blow = {},
): Flow<number> {
  const pending: GameEvent[] = [];
  for (const card of cards) {
    const amount = typeof share === 'number' ? share : share(card);
    if (amount <= 0 || !canBeDamaged(g, card)) continue;
    const event = newEvent('damaged', card, card.controller, { other: source, amount, combat });
    if (yield* propose(g, event)) pending.push(event);
  }
  const events = pending.filter((event) => event.amount > 0 && event.card && isOnTable(event.card));
  const damaged = events.map((event) => {
    const card = required(event.card, 'damaged card');
    event.excess = Math.max(0, event.amount - Math.max(0, remainingHitPoints(g, card)));
    card.damage += event.amount;
    note(g, 'log.damaged', { card, n: event.amount });
    return card;
  });

  const heard = listen(g, events);
  const slain = damaged.filter((card) => hasLethalDamage(g, card));
  if (slain.length > 0)
    yield* depart(g, slain, { how: 'destroyed', to: 'discard', combat, other: source }, heard);
  yield* conclude(g, heard);
  return damaged.length;
}

export function* heal(g: Game, cards: readonly CardState[], amount: number): Flow<number> {
  const other = g.frames.at(-1)?.card;
  const events = cards.map((card) => {
    const healed = Math.min(amount, card.damage);
    card.damage -= healed;
    note(g, 'log.healed', { card, n: healed });
    return newEvent('healed', card, card.controller, { other, amount: healed });
  });
  yield* announce(g, events);
  return cards.length;
}
