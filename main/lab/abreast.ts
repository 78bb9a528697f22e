import { STEP_NAMES } from '#main/engine/round/steps.ts';
import type { Playing } from './play-game.ts';

function takeStep(games: readonly Playing[], step: string): void {
  for (let isTaken = false; !isTaken;) {
    isTaken = true;
    for (const game of games) {
      if (game.step === step) game.advance();
      if (game.step === step) isTaken = false;
    }
    if (!isTaken) for (const game of games) if (game.step === step) game.decide();
  }
}

/**
 * Plays the games to their ends, all taking each step before any takes the next. A round runs more
 * code than a processor's cache holds, so this is quicker than one game after another.
 */
export function playAbreast(games: readonly Playing[]): void {
  for (let left = games; left.length > 0; left = left.filter(({ step }) => step !== undefined))
    for (const step of STEP_NAMES) takeStep(left, step);
}
