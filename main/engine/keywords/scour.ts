import type { Ctx, Effect } from '../core/ability.ts';
import { textOf } from '../core/facts.ts';
import { newCtx } from '../core/queries.ts';
import { resolve } from '../core/resolve.ts';
import type { CardState } from '../core/state.ts';
import { onCards, oneByOne } from '../script/effects/build.ts';
import {
  encounterDiscardPile,
  hasKeyword,
  inChosenOrder,
  inPlay,
  type Cards,
} from '../script/index.ts';
import { keyword } from './keyword.ts';

/** It does nothing until a card's text triggers it. */
export const scour = keyword('scour', () => ({}));

const scourOf = (card: CardState, { g }: Ctx): ReturnType<typeof textOf> =>
  textOf(g, card, 'scour');

const trigger = (cards: Cards): Effect =>
  onCards(cards, {
    intent: 'other',
    can: (card, ctx) =>
      scourOf(card, ctx).some(({ effect }) => effect.able(newCtx(ctx.g, card)) !== 'not'),
    apply: (those, ctx) =>
      oneByOne(those, (card) =>
        oneByOne(scourOf(card, ctx), (ability) => resolve(newCtx(ctx.g, card), ability)),
      ),
  });

/** A Scour effect's `if` is asked as the list is made, which is how one "does not stack". */
const listed = inPlay.that(hasKeyword('scour'), (card, ctx) =>
  scourOf(card, ctx).some((ability) => ability.if?.(newCtx(ctx.g, card)) ?? true),
);

export const triggerEachScour = inChosenOrder(listed, trigger);

/** In the encounter discard pile. */
export const triggerTopmostScour = trigger(encounterDiscardPile.that(hasKeyword('scour')).first());
