import { show } from '../core/ask.ts';
import type { Flow } from '../core/decision.ts';
import { winGame } from '../core/ending.ts';
import { newEvent } from '../core/events.ts';
import { currentQuest, statOf, textOf } from '../core/facts.ts';
import { required, type Game } from '../core/game.ts';
import { note } from '../core/log.ts';
import { holds, newCtx } from '../core/queries.ts';
import { resolve } from '../core/resolve.ts';
import { leaderOf } from '../core/seats.ts';
import type { CardState } from '../core/state.ts';
import { announce, conclude, listen, propose, type Heard } from '../core/triggers.ts';
import { attachmentsOf, cardsBeneath, cardsIn, place, topOf } from '../core/zones.ts';
import { moveCards } from './leave-play.ts';

type Share = readonly [card: CardState, amount: number];

function* placeShares(g: Game, shares: readonly Share[]): Flow {
  const heard: Heard[] = [];
  for (const [card, amount] of shares) {
    if (amount <= 0 || holds(g, 'cannot.receiveProgress', card)) continue;
    const event = newEvent('progressPlaced', { card, amount });
    if (!(yield* propose(g, event)) || event.amount <= 0) continue;
    card.progress += event.amount;
    note(g, 'log.progress', { card, n: event.amount, m: card.progress });
    for (const each of listen(g, [event])) {
      // A location hears of the very progress that explores it.
      each.departing = each.ctx.self === card && card.zone !== 'quest';
      heard.push(each);
    }
  }
  yield* conclude(g, heard);
}

/** Straight onto these cards, past any active location. */
export function* placeProgress(g: Game, cards: readonly CardState[], amount: number): Flow<number> {
  yield* placeShares(
    g,
    cards.map((card) => [card, amount]),
  );
  return cards.length;
}

/** Onto the current quest, after the active location has taken what it needs. */
export function* progressQuest(g: Game, area: number, amount: number): Flow {
  let left = amount;
  const shares: Share[] = cardsIn(g, 'active', area).map((location) => {
    const share = Math.min(
      left,
      Math.max(0, statOf(g, location, 'questPoints') - location.progress),
    );
    left -= share;
    return [location, share];
  });
  const quest = currentQuest(g, area);
  yield* placeShares(g, quest ? [...shares, [quest, left]] : shares);
}

export function* removeProgress(
  g: Game,
  cards: readonly CardState[],
  amount: number,
): Flow<number> {
  for (const card of cards) {
    const removed = Math.min(amount, card.progress);
    card.progress -= removed;
    note(g, 'log.progressRemoved', { card, n: removed });
  }
  return cards.length;
}

/** A stage with no quest points ends only by its own text. */
export function isStageComplete(g: Game, area: number): boolean {
  const stage = currentQuest(g, area);
  if (!stage || stage.progress === 0) return false;
  const questPoints = statOf(g, stage, 'questPoints');
  return questPoints > 0 && stage.progress >= questPoints && !holds(g, 'cannot.beDefeated', stage);
}

export function* retireStage(g: Game, stage: CardState): Flow {
  const attachments = [...attachmentsOf(g, stage), ...cardsBeneath(g, stage)];
  place(g, stage, 'removed');
  yield* moveCards(g, attachments, 'discard');
}

/** Makes a stage current, side A first. Earlier stages and its alternatives leave the quest deck. */
export function* advanceTo(g: Game, area: number, stage: CardState): Flow {
  const seat = leaderOf(g, area);
  g.stagesArriving++;
  const previous = currentQuest(g, area);
  if (previous) yield* retireStage(g, previous);
  place(g, stage, 'quest', area, { faceDown: true });
  stage.known = true;
  for (const other of cardsIn(g, 'questDeck')) {
    if ((g.def(other).stage ?? 0) <= (g.def(stage).stage ?? 0)) place(g, other, 'removed');
  }
  note(g, 'log.stage', { card: stage, n: g.def(stage).stage ?? 0 });
  yield* show(seat, 'prompt.stage', [stage]);

  for (const ability of textOf(g, stage, 'sideA')) yield* resolve(newCtx(g, stage, seat), ability);
  stage.faceDown = stage.known = false;
  yield* announce(g, [newEvent('revealKeywords', { card: stage, seat })]);
  for (const ability of textOf(g, stage, 'whenRevealed'))
    yield* resolve(newCtx(g, stage, seat), ability);
  g.stagesArriving--;
  yield* conclude(g, []);
}

/** Unless the stage's text sends the players elsewhere, the next one follows; after the last, they win. */
export function* defeatStage(g: Game, area: number): Flow {
  const stage = required(currentQuest(g, area), 'stage to defeat');
  note(g, 'log.stageDefeated', { card: stage });
  const heard = listen(g, [newEvent('stageDefeated', { card: stage, seat: leaderOf(g, area) })]);
  for (const each of heard) each.departing = each.ctx.self === stage;
  yield* retireStage(g, stage);
  yield* conclude(g, heard);
  if (currentQuest(g, area)) return;
  const [next] = topOf(g, 'questDeck', 0, 1);
  if (!next) winGame(g);
  yield* advanceTo(g, area, next);
}
