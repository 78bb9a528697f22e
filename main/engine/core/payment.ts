import type { MessageKey } from '#shared/messages/message.ts';
import { cardOption, chosenCards } from './ask.ts';
import type { Flow } from './decision.ts';
import { hasIcon, heroesOf, printed } from './facts.ts';
import type { Game } from './game.ts';
import { note } from './log.ts';
import { total } from './queries.ts';
import type { CardState, SeatId } from './state.ts';

export function costOf(g: Game, card: CardState, seat: SeatId, x: number): number {
  const { cost } = g.def(card);
  return Math.max(0, (cost === 'X' ? x : printed(cost)) + total(g, 'cost', card, seat));
}

/** The heroes with a resource match for the card. */
export function payersFor(g: Game, card: CardState, seat: SeatId): CardState[] {
  const { sphere } = g.def(card);
  const heroes = heroesOf(g, seat);
  return !sphere || sphere === 'neutral'
    ? heroes
    : heroes.filter((hero) => hasIcon(g, hero, sphere));
}

export function fundsOf(payers: readonly CardState[]): number {
  return payers.reduce((sum, hero) => sum + hero.resources, 0);
}

export function whyUnaffordable(
  g: Game,
  card: CardState,
  seat: SeatId,
  x: number,
): MessageKey | null {
  if (g.def(card).cost === undefined) return 'why.cannotBePlayed';
  const payers = payersFor(g, card, seat);
  if (payers.length === 0) return 'why.noMatch';
  const cost = costOf(g, card, seat, x);
  if (fundsOf(payers) < cost) return 'why.resources';
  const distinct = total(g, 'payingHeroes', card, seat);
  const funded = payers.filter((hero) => hero.resources > 0).length;
  return Math.min(funded, cost) < distinct ? 'why.payingHeroes' : null;
}

/** A hero for each resource: `distinct` different ones, then always the richest. */
function proposePayment(payers: readonly CardState[], cost: number, distinct: number): CardState[] {
  const pools = payers.map((hero) => ({ hero, left: hero.resources }));
  const proposal: CardState[] = [];
  while (proposal.length < cost) {
    const open =
      proposal.length < distinct ? pools.filter(({ hero }) => !proposal.includes(hero)) : pools;
    const richest = open.reduce((best, pool) => (pool.left > best.left ? pool : best));
    richest.left--;
    proposal.push(richest.hero);
  }
  return proposal;
}

/** Takes the cost of a card that the seat can afford, asking only if it can be split several ways. */
export function* payFor(g: Game, card: CardState, seat: SeatId, x: number): Flow {
  const cost = costOf(g, card, seat, x);
  const payers = payersFor(g, card, seat).filter((hero) => hero.resources > 0);
  const distinct = total(g, 'payingHeroes', card, seat);
  let payment = proposePayment(payers, cost, distinct);
  const isForced =
    cost === 0 ||
    payers.length === 1 ||
    fundsOf(payers) === cost ||
    (distinct === cost && payers.length === cost);
  if (!isForced) {
    payment = chosenCards(
      yield {
        kind: 'pay',
        seat,
        ask: 'prompt.pay',
        params: { n: cost },
        subject: card,
        options: payers.map((hero) => ({ ...cardOption(hero), value: hero.resources })),
        min: cost,
        max: cost,
        distinct,
        proposal: payment.map((hero) => cardOption(hero).id),
      },
    );
  }
  for (const hero of payers) {
    const share = payment.filter((payer) => payer === hero).length;
    hero.resources -= share;
    if (share > 0) note(g, 'log.spends', { card: hero, n: share });
  }
}
