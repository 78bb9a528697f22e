/** A download or an import that the player may call off, which is no failure. */
export class Cancellable {
  private running: AbortController | undefined;

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Cancels an earlier run. Returns nothing if `work` fails after it was cancelled itself. */
  async run<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    this.cancel();
    const own = (this.running = new AbortController());
    try {
      return await work(own.signal);
    } catch (error) {
      if (own.signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.running === own) this.running = undefined;
    }
  }

  cancel(): void {
    this.running?.abort();
  }
}
