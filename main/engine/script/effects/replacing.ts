// Effects for `would` triggers: they change the pending event.
import type { Effect } from '../../core/ability.ts';
import type { Destination } from '../../core/events.ts';
import { required } from '../../core/game.ts';
import { note } from '../../core/log.ts';
import { holds } from '../../core/queries.ts';
import { simply } from './build.ts';
import { seq } from './sequence.ts';

const prevent = simply(
  'cancel',
  ({ event }) => void (required(event, 'event to prevent').cancelled = true),
  ({ event }) => event?.cancelled === false,
);

/** The log says what was cancelled; `instead` says only what happened in its place. */
export const cancel: Effect = {
  ...prevent,
  able(ctx) {
    const { g, event } = ctx;
    const text =
      event?.type === 'whenRevealed'
        ? event.card
        : event?.type === 'shadowEffect'
          ? event.other
          : null;
    return text && holds(g, 'cannot.beCancelled', text) ? 'not' : prevent.able(ctx);
  },
  *run(ctx) {
    const { type, card, other } = required(ctx.event, 'event to cancel');
    const subject = (type === 'shadowEffect' ? other : card) ?? undefined;
    if (subject)
      note(ctx.g, type === 'readies' ? 'log.staysExhausted' : 'log.cancelled', { card: subject });
    return yield* prevent.run(ctx);
  },
};

export const instead = (effect: Effect): Effect => seq(prevent, effect);

/** A card that would leave play goes there instead. With `staging` it does not leave play at all. */
export const redirect = (to: Destination): Effect =>
  simply(
    'other',
    ({ event }) => void (required(event, 'departure').to = to),
    ({ event }) => event?.to !== to,
  );

/** Once the card being revealed is done with, Surge included, another is revealed in its place. */
export const replaceRevealedCard = simply(
  'other',
  ({ g }) => void (required(g.reveals.at(-1), 'card being revealed').replaced = true),
);
