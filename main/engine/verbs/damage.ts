import type { Flow } from '../core/decision.ts';
import { newEvent, type GameEvent } from '../core/events.ts';
import { remainingHitPoints } from '../core/facts.ts';
import { required, type Game } from '../core/game.ts';
import { note } from '../core/log.ts';
import { hasLethalDamage } from '../core/settle.ts';
import type { CardState } from '../core/state.ts';
import { conclude, listen, propose } from '../core/triggers.ts';
import { isOnTable } from '../core/zones.ts';
import { depart } from './leave-play.ts';

interface Blow {
  /** The card that deals it. */
  source?: CardState;
  combat?: boolean;
}

/** Deals the same damage to each card at once. Returns how many took any. */
export function* dealDamage(
  g: Game,
  cards: readonly CardState[],
  amount: number,
  { source, combat }: Blow = {},
): Flow<number> {
  if (amount <= 0) return 0;
  const pending: GameEvent[] = [];
  for (const card of cards) {
    const event = newEvent('damaged', {
      card,
      other: source,
      seat: card.controller,
      amount,
      combat,
    });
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
  if (slain.length > 0) yield* depart(g, slain, { how: 'destroyed', to: 'discard', combat }, heard);
  yield* conclude(g, heard);
  return damaged.length;
}

export function* heal(g: Game, cards: readonly CardState[], amount: number): Flow<number> {
  for (const card of cards) {
    const healed = Math.min(amount, card.damage);
    card.damage -= healed;
    note(g, 'log.healed', { card, n: healed });
  }
  return cards.length;
}
