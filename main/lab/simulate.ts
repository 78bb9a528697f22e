import type { Registry } from '#main/engine/core/content.ts';
import type { Game } from '#main/engine/core/game.ts';
import type { GameSetup } from '#main/engine/round/setup.ts';
import type { CardId } from '#shared/cards/card.ts';
import { randomBot } from './bots/random.ts';
import { playGame } from './play-game.ts';

export interface Simulation {
  games: number;
  wins: number;
  losses: number;
  aborted: number;
  /** Of the games that were not aborted, as are the next two. */
  winRate: number;
  interval: [low: number, high: number];
  meanRounds: number;
  /** The deck's cards that were never played or put into play. */
  unusedCards: string[];
  gamesPerSecond: number;
}

/** Wilson's 95% interval, which stays sound near 0 and 1. */
export function winInterval(wins: number, games: number): [number, number] {
  if (games === 0) return [0, 1];
  const z = 1.959964;
  const centre = wins + (z * z) / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [
    Math.max(0, (centre - spread) / (games + z * z)),
    Math.min(1, (centre + spread) / (games + z * z)),
  ];
}

export function simulate(setup: GameSetup, registry: Registry, games: number): Simulation {
  const started = performance.now();
  const used = new Set<CardId>();
  const noteUse = (game: Game): void => {
    game.onEvent = ({ type, card }) => {
      if (card && card.guise === null && (type === 'played' || type === 'entersPlay'))
        used.add(card.def);
    };
  };
  let [wins, losses, rounds] = [0, 0, 0];
  for (let number = 0; number < games; number++) {
    const seed = `${setup.seed}/${number}`;
    const { state } = playGame({ ...setup, seed }, registry, randomBot(seed), {
      start: noteUse,
    }).game;
    if (!state.result) continue;
    if (state.result.outcome === 'win') wins++;
    else losses++;
    rounds += state.round;
  }
  const finished = wins + losses;
  const unused = [...new Set(setup.seats.flatMap((seat) => seat.deck))].filter(
    (id) => !used.has(id),
  );
  return {
    games,
    wins,
    losses,
    aborted: games - finished,
    winRate: finished ? wins / finished : 0,
    interval: winInterval(wins, finished),
    meanRounds: finished ? rounds / finished : 0,
    unusedCards: unused.map((id) => registry.cards.get(id)?.name ?? id).sort(),
    gamesPerSecond: games / ((performance.now() - started) / 1000),
  };
}
