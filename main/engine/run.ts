import type { CardId } from '#shared/cards/card.ts';
import { readAnswer, type Answer, type Decision, type Flow, type Option } from './core/decision.ts';
import { GAME_OVER } from './core/ending.ts';
import { required, type Game } from './core/game.ts';
import { shownAs } from './core/log.ts';
import { skipToEndOfPhase, steps } from './round/steps.ts';

/** A fault in the engine or a card. The game that threw it is half changed, and must be restored. */
export class ScriptError extends Error {
  /** The card that was resolving, if the players could see it. */
  readonly card: CardId | null;

  constructor(g: Game, cause: unknown) {
    const trail = g.frames.flatMap(({ card, ability }) =>
      card ? [`${g.def(card).name}/${ability?.key ?? 'play'}`] : [],
    );
    const reason = cause instanceof Error ? cause.message : String(cause);
    super(`${[g.state.step, ...trail].join(' > ')}: ${reason}`, { cause });
    const card = g.frames.findLast((frame) => frame.card)?.card;
    this.card = card ? shownAs(card) : null;
  }
}

/** Drives a game from one decision to the next. */
export class Run {
  readonly g: Game;
  /** Absent before `start`, and once the game is over. */
  decision: Decision | undefined;
  private flow: Flow<boolean> | Flow | undefined;
  private readonly beforeStep: (() => void) | undefined;

  /** `beforeStep` is called at each checkpoint, when the state is all there is to the game. */
  constructor(g: Game, beforeStep?: () => void) {
    this.g = g;
    this.beforeStep = beforeStep;
  }

  start(): void {
    if (!this.g.state.result) this.advance([]);
  }

  answer(answer: Answer): void {
    this.advance(readAnswer(required(this.decision, 'decision to answer'), answer));
  }

  concede(): void {
    this.g.state.result = { outcome: 'loss', reason: 'conceded' };
    this.decision = undefined;
  }

  private advance(chosen: readonly Option[]): void {
    const { g } = this;
    g.eventsSincePrompt = 0;
    try {
      for (;;) {
        const step = required(steps.get(g.state.step), 'such step');
        if (!this.flow) {
          this.beforeStep?.();
          this.flow = step.run(g);
        }
        const outcome = this.flow.next(chosen);
        if (!outcome.done) {
          this.decision = outcome.value;
          return;
        }
        this.flow = undefined;
        if (g.state.phaseCutShort) skipToEndOfPhase(g);
        else if (outcome.value !== true) g.state.step = step.next;
      }
    } catch (thrown) {
      this.decision = undefined;
      if (thrown !== GAME_OVER) throw new ScriptError(g, thrown);
    }
  }
}
