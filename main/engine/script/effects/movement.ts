// Effects that move cards between zones.
import type { CardId } from '#shared/cards/card.ts';
import type { CardSet, Ctx, Effect, Players } from '../../core/ability.ts';
import type { Destination } from '../../core/events.ts';
import { required } from '../../core/game.ts';
import type { IntentKind } from '../../core/intent.ts';
import type { CardState, SeatId } from '../../core/state.ts';
import { isInPlay } from '../../core/zones.ts';
import * as entering from '../../verbs/enter-play.ts';
import { moveCards } from '../../verbs/leave-play.ts';
import { areaFor, seatsOf, you } from '../players.ts';
import { onCards, oneByOne } from './build.ts';

const sending =
  (to: Destination, intent: IntentKind, isThere: (card: CardState) => boolean = () => false) =>
  (cards: CardSet): Effect =>
    onCards(cards, {
      intent,
      can: (card) => !isThere(card),
      apply: (those, { g }) => moveCards(g, those, to),
    });

export const discard = sending(
  'discard',
  'discard',
  ({ zone }) => zone === 'discard' || zone === 'encounterDiscard',
);
/** From play, a deck or a discard pile, to its owner's hand. */
export const toHand = sending('hand', 'toHand', ({ zone }) => zone === 'hand');
export const shuffleIntoDeck = sending('shuffledIn', 'shuffleIn');
export const toTopOfDeck = sending('deckTop', 'other');
export const toBottomOfDeck = sending('deckBottom', 'other');
export const setAside = sending('setAside', 'other', ({ zone }) => zone === 'setAside');
export const removeFromGame = sending('removed', 'other', ({ zone }) => zone === 'removed');

/** For characters. They come under your control, or with `underOwner` their owner's. */
export function putIntoPlay(cards: CardSet, { underOwner = false } = {}): Effect {
  const seatFor = (card: CardState, ctx: Ctx): SeatId =>
    (underOwner ? card.owner : null) ?? ctx.you;
  return onCards(cards, {
    intent: 'putIntoPlay',
    can: (card, ctx) =>
      entering.canEnterPlay(ctx.g, card) && !ctx.g.seat(seatFor(card, ctx)).eliminated,
    apply: (those, ctx) =>
      oneByOne(those, (card) => entering.putIntoPlay(ctx.g, card, seatFor(card, ctx))),
  });
}

/** Without revealing it. */
export const addToStaging = (cards: CardSet): Effect =>
  onCards(cards, {
    intent: 'addToStaging',
    can: (card, { g }) => entering.canEnterPlay(g, card),
    apply: (those, ctx) =>
      oneByOne(those, (card) => entering.addToStaging(ctx.g, card, areaFor(ctx))),
  });

export const returnToStaging = (cards: CardSet): Effect =>
  onCards(cards, {
    intent: 'disengage',
    can: (card) => isInPlay(card) && card.zone !== 'staging',
    apply: (those, { g }) => oneByOne(those, (card) => entering.returnToStaging(g, card)),
  });

/** With `as`, each card goes face down and stands in for that enemy. */
export function engage(
  cards: CardSet,
  { player = you, as }: { player?: Players; as?: { id: CardId } } = {},
): Effect {
  return onCards(cards, {
    intent: 'engage',
    can: (card, ctx) => seatsOf(player, ctx).some((seat) => entering.canEngage(ctx.g, card, seat)),
    apply: (those, ctx) =>
      oneByOne(those, (card) =>
        entering.engage(ctx.g, card, required(player(ctx)[0], 'player to engage'), {
          guise: as?.id,
        }),
      ),
  });
}

const attaching =
  (intent: IntentKind, controller: (ctx: Ctx, card: CardState) => SeatId | null) =>
  (cards: CardSet, hosts: CardSet): Effect =>
    onCards(cards, {
      intent,
      can: (card, ctx) =>
        hosts
          .select(ctx)
          .slice(0, 1)
          .some((host) => entering.canHost(ctx.g, host, card)),
      apply: (those, ctx) =>
        oneByOne(those, (card) =>
          entering.attach(
            ctx.g,
            card,
            required(hosts.select(ctx)[0], 'host'),
            controller(ctx, card),
          ),
        ),
    });

/** No player gains control of an encounter card this way. */
export const attach = attaching('attach', (ctx, card) => (card.owner === null ? null : ctx.you));
/** Attaches an objective, under your control. */
export const claim = attaching('claim', (ctx) => ctx.you);

export const attachToDeck = (cards: CardSet, player: Players): Effect =>
  onCards(cards, {
    intent: 'attach',
    apply: (those, ctx) =>
      oneByOne(those, (card) =>
        entering.attachToDeck(ctx.g, card, required(player(ctx)[0], 'deck')),
      ),
  });
