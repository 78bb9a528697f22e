import type { Odds } from '#shared/sbg/dice/odds.ts';
import type { Question } from '#shared/sbg/question.ts';
import { showFailure } from '../../app/toasts.svelte.ts';

/** Works out odds in a worker, so that the window never waits. */
export class Solver {
  odds = $state.raw<Odds>();
  busy = $state(false);
  #worker?: Worker;

  /** Drops the last question if it is still unanswered. */
  ask(question: Question): void {
    if (this.busy) this.stop();
    this.busy = true;
    (this.#worker ??= this.#start()).postMessage(question);
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.busy = false;
  }

  #start(): Worker {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- Vite finds a worker by this form.
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Odds>) => {
      this.odds = data;
      this.busy = false;
    };
    worker.onerror = ({ message }) => {
      this.stop();
      this.odds = undefined;
      showFailure(message);
    };
    return worker;
  }
}
