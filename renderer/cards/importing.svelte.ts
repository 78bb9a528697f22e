// The import's state lives here, so that it goes on when its screen is left.
import { call, listen } from '#renderer/app/api.ts';
import type { ImportProgress, ImportReport } from '#shared/cards/catalogue.ts';

class Importing {
  /** The last import that succeeded; null if there was none, undefined until that is known. */
  report = $state.raw<ImportReport | null>();
  progress = $state.raw<ImportProgress>();
  failure = $state.raw<unknown>();
  running = $state(false);

  async load(): Promise<void> {
    this.report = (await call('cards.lastImport')) ?? null;
  }

  async start(from: 'download' | 'folder'): Promise<void> {
    this.running = true;
    this.failure = undefined;
    const stop = listen('cards.progress', (progress) => (this.progress = progress));
    try {
      this.report = (await call('cards.import', from)) ?? this.report;
    } catch (error) {
      this.failure = error;
    } finally {
      stop();
      this.running = false;
      this.progress = undefined;
    }
  }
}

export const importing = new Importing();
