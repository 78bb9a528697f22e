import { withCount, type Deck, type Entry, type SavedDeck } from '#shared/meccg/deck.ts';
import { checkDeck, type DeckReport } from '#shared/meccg/legality/check.ts';
import { call } from '../../app/api.ts';
import { showFailure } from '../../app/toasts.svelte.ts';
import { database } from '../cards/database.svelte.ts';

/** The deck in the editor. Every change is saved at once, and can be undone. */
export class OpenDeck {
  readonly id: number;
  unsaved = $state(false);
  #versions: Deck[];
  #at = $state(0);
  #lastRun: string | undefined;

  readonly report: DeckReport = $derived.by(() => checkDeck(this.deck, database()));

  constructor({ id, deck }: SavedDeck) {
    this.id = id;
    this.#versions = $state.raw([deck]);
  }

  get deck(): Deck {
    return this.#versions[this.#at] as Deck;
  }

  canGo(step: -1 | 1): boolean {
    return this.#at + step in this.#versions;
  }

  /** Undoes, or redoes. */
  go(step: -1 | 1): void {
    if (!this.canGo(step)) return;
    this.#at += step;
    this.#lastRun = undefined;
    void this.save();
  }

  /** Successive changes of one `run`, such as the letters of a name, are undone together. */
  change(changes: Partial<Deck>, run?: string): void {
    const next = { ...this.deck, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.deck)) return;
    if (run === undefined || run !== this.#lastRun) this.#at++;
    this.#versions = [...this.#versions.slice(0, this.#at), next];
    this.#lastRun = run;
    void this.save();
  }

  setCount(place: Omit<Entry, 'count'>, count: number): void {
    this.change({ entries: withCount(this.deck.entries, place, count) });
  }

  async save(): Promise<void> {
    try {
      await call('meccg.saveDeck', { id: this.id, deck: this.deck });
      this.unsaved = false;
    } catch (error) {
      this.unsaved = true;
      showFailure(error);
    }
  }
}
