import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { addResults, emptyResults, type BotName, type Results } from '#shared/lab/tally.ts';
import type { Batch } from './batch.ts';
import type { Experiment } from './experiment.ts';
import { WORKER_FILE, WORKER_ROLE } from './worker.ts';

const MOST_WORKERS = 8;
/** About a tenth of a second of play, so that progress is smooth and messages are few. */
const GAMES_IN_A_BATCH: Record<BotName, number> = { random: 100, fast: 50, careful: 1 };

/**
 * A worker needs a fraction of this. With higher limits, V8 lets garbage pile up over a long run;
 * with a smaller young heap, its collectors take more of the cores that the workers need.
 */
const HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 96 };

export interface RunOptions {
  /** Called after each batch with all that has been played so far. Later batches add to that object. */
  onProgress?(results: Results): void;
  /** On abort, `run` returns at once with the games that are done. */
  signal?: AbortSignal;
}

/** Worker threads that start on first use and then stay warm. Idle, they keep no process alive. */
export class LabPool {
  private readonly size: number;
  private readonly workerFile: string;
  private readonly idle: Worker[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(size = Math.min(availableParallelism(), MOST_WORKERS), workerFile = WORKER_FILE) {
    this.size = size;
    this.workerFile = workerFile;
  }

  /** Experiments run one after another. The results do not depend on the number of workers. */
  run(experiment: Experiment, options: RunOptions = {}): Promise<Results> {
    const results = this.queue.then(() => this.playAll(experiment, options));
    this.queue = results.catch(() => undefined);
    return results;
  }

  /** Ends the workers, once what is running has finished or been cancelled. */
  async close(): Promise<void> {
    await this.queue;
    await Promise.all(this.idle.splice(0).map((worker) => worker.terminate()));
  }

  private async playAll(experiment: Experiment, options: RunOptions): Promise<Results> {
    const { setups, bot, games, isComparison = false } = experiment;
    const size = Math.ceil(Math.min(GAMES_IN_A_BATCH[bot] / setups.length, games / this.size));
    const failure = new AbortController();
    const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
    const results = emptyResults(setups.length, isComparison);
    let next = 1;
    const work = async (): Promise<void> => {
      try {
        while (next <= games && !signal.aborted) {
          const batch = { experiment, first: next, count: Math.min(size, games - next + 1) };
          next += size;
          addResults(results, await this.play(batch, signal));
          options.onProgress?.(results);
        }
      } catch (error) {
        if (!signal.aborted) failure.abort(error);
      }
    };
    await Promise.all(Array.from({ length: Math.min(this.size, games) }, work));
    failure.signal.throwIfAborted();
    return results;
  }

  private async play(batch: Batch, signal: AbortSignal): Promise<Results> {
    const worker =
      this.idle.pop() ??
      new Worker(this.workerFile, { workerData: WORKER_ROLE, resourceLimits: HEAP });
    worker.ref();
    worker.postMessage(batch);
    try {
      const [results] = (await once(worker, 'message', { signal })) as [Results];
      worker.unref();
      this.idle.push(worker);
      return results;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }
}
