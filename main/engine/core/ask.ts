// The questions that rules and effects put to a player.
import type { Decision, Flow, Option, Question } from './decision.ts';
import { required, type Game } from './game.ts';
import type { CardState, SeatId } from './state.ts';
import { giveHandle, isDeck, isOnTable, isVisible } from './zones.ts';

type Wording = Pick<
  Decision,
  | 'seat'
  | 'ask'
  | 'params'
  | 'subject'
  | 'intent'
  | 'decline'
  | 'shown'
  | 'followsUp'
  | 'recount'
  | 'leadsTo'
>;

const cardIds: string[] = [];

/** Ids are kept, so that comparing two seldom has to read them. */
export const cardOption = (card: CardState): Option => ({
  id: (cardIds[card.handle] ??= `card:${card.handle}`),
  card,
});

/** Field by field, since spreading the wording was a good part of a simulation's time. */
function question(
  kind: Decision['kind'],
  wording: Wording,
  options: readonly Option[],
  min: number,
  max: number,
  decline: Decision['decline'],
): Decision {
  const { seat, ask, params, subject, intent, shown, followsUp, recount, leadsTo } = wording;
  return {
    kind,
    seat,
    ask,
    params,
    subject,
    intent,
    shown,
    followsUp,
    recount,
    leadsTo,
    options,
    min,
    max,
    decline,
  };
}

export function chosenCards(options: readonly Option[]): CardState[] {
  return options.map((option) => required(option.card, 'card in this option'));
}

/** Out of play, two copies in one place are the same choice. */
function areAlike(a: CardState, b: CardState): boolean {
  return (
    a === b ||
    (a.def === b.def &&
      a.zone === b.zone &&
      a.at === b.at &&
      !isOnTable(a) &&
      !a.faceDown &&
      !b.faceDown)
  );
}

/** Lists the cards of a search so that their order and handles tell nothing of the deck's. */
function layOutSearch(g: Game, cards: readonly CardState[]): CardState[] {
  const sorted = cards.toSorted((a, b) => a.id - b.id);
  for (const card of sorted) giveHandle(g.state, card);
  g.state.seen++;
  return sorted;
}

/** Asks for `min` to `max` of the cards, unless there is nothing to decide. */
export function* chooseCards(
  g: Game,
  cards: readonly CardState[],
  min: number,
  max: number,
  wording: Wording,
): Flow<CardState[]> {
  const [first] = cards;
  if (!first || max === 0) return [];
  if (cards.length <= min) return cards.slice();
  if (min === max && cards.every((card) => areAlike(card, first))) return cards.slice(0, min);
  const isSearch = cards.some((card) => isDeck(card.zone) && !isVisible(card));
  const options = (isSearch ? layOutSearch(g, cards) : cards).map(cardOption);
  const decline = min === 0 ? (wording.decline ?? 'decline.none') : undefined;
  return chosenCards(
    yield question('cards', wording, options, min, Math.min(max, cards.length), decline),
  );
}

export function* chooseCard(
  g: Game,
  cards: readonly CardState[],
  wording: Wording,
): Flow<CardState | undefined> {
  return (yield* chooseCards(g, cards, 1, 1, wording))[0];
}

/** Asks for one of at least one options. */
export function* chooseOption<Offered extends Option>(
  options: readonly Offered[],
  wording: Wording,
): Flow<Offered> {
  const [chosen] =
    options.length === 1
      ? options
      : yield question('choice', wording, options, 1, 1, wording.decline);
  return required(
    options.find((option) => option === chosen),
    'option to choose',
  );
}

export function* chooseSeat(seats: readonly SeatId[], wording: Wording): Flow<SeatId> {
  return (yield* chooseOption(
    seats.map((seat) => ({ id: `seat:${seat}`, seat })),
    wording,
  )).seat;
}

export function* confirm(
  wording: Wording,
  yes: Option['text'] = { key: 'option.yes' },
  no: Option['text'] = { key: 'option.no' },
): Flow<boolean> {
  const options = [
    { id: 'yes', text: yes },
    { id: 'no', text: no },
  ];
  return (yield* chooseOption(options, wording)).id === 'yes';
}

/** Holds the game until the player has seen the cards. */
export function* show(seat: SeatId, ask: Question, shown: readonly CardState[]): Flow {
  yield {
    kind: 'notice',
    seat,
    ask,
    params: { n: shown.length },
    subject: shown[0],
    shown,
    options: [],
    min: 0,
    max: 0,
    decline: 'decline.continue',
  };
}
