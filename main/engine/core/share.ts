// Resources or damage that a player splits among cards, in one answer.
import { cardOption, chosenCards } from './ask.ts';
import type { Decision, Flow } from './decision.ts';
import type { CardState } from './state.ts';

/** A card, and the most that it can give or take. */
export type Room = readonly [card: CardState, most: number];

type Wording = Pick<Decision, 'seat' | 'ask' | 'subject' | 'intent' | 'distinct'>;

export const roomIn = (rooms: readonly Room[]): number =>
  rooms.reduce((sum, [, most]) => sum + most, 0);

/** A card for each point: `distinct` different ones, then always the first with the most left. */
function propose(rooms: readonly Room[], amount: number, distinct: number): CardState[] {
  const all = rooms.map(([card, left]) => ({ card, left }));
  const proposal: CardState[] = [];
  while (proposal.length < amount) {
    const open =
      proposal.length < distinct ? all.filter(({ card }) => !proposal.includes(card)) : all;
    const roomiest = open.reduce((best, each) => (each.left > best.left ? each : best));
    roomiest.left--;
    proposal.push(roomiest.card);
  }
  return proposal;
}

/** Each card's share of as much as there is room for, asking only if it can be split several ways. */
export function* shareOut(
  among: readonly Room[],
  wanted: number,
  wording: Wording,
): Flow<Map<CardState, number>> {
  const rooms = among.filter(([, most]) => most > 0);
  const amount = Math.min(wanted, roomIn(rooms));
  const { seat, ask, subject, intent, distinct = 0 } = wording;
  let points = propose(rooms, amount, distinct);
  const isForced =
    amount === 0 ||
    rooms.length === 1 ||
    roomIn(rooms) === amount ||
    (distinct === amount && rooms.length === amount);
  if (!isForced) {
    points = chosenCards(
      yield {
        kind: 'pay',
        seat,
        ask,
        subject,
        intent,
        distinct: wording.distinct,
        params: { n: amount },
        options: rooms.map(([card, value]) => ({ id: cardOption(card).id, card, value })),
        min: amount,
        max: amount,
        proposal: points.map((card) => cardOption(card).id),
      },
    );
  }
  const shares = new Map<CardState, number>();
  for (const [card] of rooms) {
    const share = points.filter((each) => each === card).length;
    if (share > 0) shares.set(card, share);
  }
  return shares;
}
