import type { Token } from '#shared/game/view.ts';
import { chooseCard } from '../core/ask.ts';
import type { Flow } from '../core/decision.ts';
import { newEvent, type GameEvent } from '../core/events.ts';
import { remainingHitPoints } from '../core/facts.ts';
import type { Game } from '../core/game.ts';
import { note } from '../core/log.ts';
import type { CardState, SeatId } from '../core/state.ts';
import { announce, propose } from '../core/triggers.ts';
import { canBeDamaged, dealDamage } from './damage.ts';

function* changeTokens(
  g: Game,
  type: 'tokensPlaced' | 'tokensRemoved',
  cards: readonly CardState[],
  token: Token,
  amount: number,
): Flow<number> {
  const events: GameEvent[] = [];
  for (const card of cards) {
    const event = newEvent(type, {
      card,
      token,
      amount: type === 'tokensPlaced' ? amount : Math.min(amount, card[token]),
    });
    if (event.amount <= 0 || !(yield* propose(g, event))) continue;
    card[token] += type === 'tokensPlaced' ? event.amount : -event.amount;
    note(g, `log.${type}`, { card, term: `token.${token}`, n: event.amount, m: card[token] });
    events.push(event);
  }
  yield* announce(g, events);
  return events.length;
}

export function placeTokens(
  g: Game,
  cards: readonly CardState[],
  token: Token,
  amount: number,
): Flow<number> {
  return changeTokens(g, 'tokensPlaced', cards, token, amount);
}

export function removeTokens(
  g: Game,
  cards: readonly CardState[],
  token: Token,
  amount: number,
): Flow<number> {
  return changeTokens(g, 'tokensRemoved', cards, token, amount);
}

/** A card is given no more than would destroy it while another can still take some. */
export function* assignDamage(
  g: Game,
  among: readonly CardState[],
  amount: number,
  seat: SeatId,
  source?: CardState,
): Flow<boolean> {
  const able = among.filter((card) => canBeDamaged(g, card));
  const shares = new Map<CardState, number>();
  const shareOf = (card: CardState): number => shares.get(card) ?? 0;
  for (let left = amount; left > 0; left--) {
    const standing = able.filter((card) => shareOf(card) < remainingHitPoints(g, card));
    const wording = {
      seat,
      ask: 'prompt.assignDamage',
      params: { n: left },
      intent: { kind: 'damage', amount: 1 },
    } as const;
    const card = yield* chooseCard(g, standing.length > 0 ? standing : able, wording);
    if (!card) return false;
    shares.set(card, shareOf(card) + 1);
  }
  yield* dealDamage(g, [...shares.keys()], shareOf, { source });
  return amount > 0;
}
