import { checkDeck, type DeckReport } from '#shared/decks/check.ts';
import { emptyDeck, type DeckList } from '#shared/decks/deck.ts';
import { tidyList } from '#shared/decks/edit.ts';
import type { DeckContent } from '#shared/decks/saved.ts';
import { call } from '../app/api.ts';
import { nameOf, t } from '../app/i18n.ts';
import { showFailure } from '../app/toasts.svelte.ts';
import { cardPool, loadCardPool } from '../cards/pool.svelte.ts';
import { recallNotes, recallTrail, rememberNotes, rememberTrail, type Trail } from './drafts.ts';

const UNDO_STEPS = 100;

/** The deck in the editor. Every change is saved at once, and can be undone. */
export class OpenDeck {
  /** A new deck has none until its first change, so that an untouched one leaves nothing behind. */
  id = $state<number>();
  status = $state<'saved' | 'saving' | 'failed'>('saved');
  #trail: Trail;
  #lastRun: string | undefined;
  #saves: Promise<void> = Promise.resolve();

  readonly report: DeckReport = $derived.by(() => checkDeck(this.list, cardPool(), nameOf));

  constructor(id: number | undefined, trail: Trail) {
    this.id = id;
    this.#trail = $state.raw(trail);
  }

  static async load(id: number | undefined, start = emptyDeck(t('decks.new'))): Promise<OpenDeck> {
    if (id === undefined) {
      await loadCardPool();
      const present = { list: start, notes: '', tags: [] };
      return new OpenDeck(id, { past: [], present, future: [] });
    }
    const [{ list, notes, tags }, pool] = await Promise.all([
      call('decks.open', { id }),
      loadCardPool(),
    ]);
    const saved = { list: tidyList(list, pool), notes, tags };
    const [trail, typed] = await Promise.all([
      recallTrail(id, saved, pool),
      recallNotes(id, notes),
    ]);
    const deck = new OpenDeck(id, trail);
    if (typed !== undefined) deck.keepNotes(typed);
    return deck;
  }

  get content(): DeckContent {
    return this.#trail.present;
  }

  get list(): DeckList {
    return this.content.list;
  }

  get canUndo(): boolean {
    return this.#trail.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#trail.future.length > 0;
  }

  /** Successive changes of one `run`, such as the letters of a name, are undone together. */
  change(changes: Partial<DeckContent>, run?: string): void {
    const { past, present } = this.#trail;
    const next = { ...present, ...changes };
    if (JSON.stringify(next) === JSON.stringify(present)) return;
    const continues = run !== undefined && run === this.#lastRun;
    this.#moveTo({
      past: continues ? past : [...past, present].slice(-UNDO_STEPS),
      present: next,
      future: [],
    });
    this.#lastRun = run;
  }

  setList(list: DeckList): void {
    this.change({ list });
  }

  /** Holds notes while they are being typed, in case the window closes. */
  draftNotes(notes: string): void {
    if (this.id === undefined) this.change({ notes });
    else rememberNotes(this.id, { from: this.content.notes, notes });
  }

  keepNotes(notes: string): void {
    this.change({ notes });
    void this.#saves.then(() => {
      if (this.id !== undefined && this.status !== 'failed') rememberNotes(this.id, undefined);
    });
  }

  undo(): void {
    const { past, present, future } = this.#trail;
    const previous = past.at(-1);
    if (previous)
      this.#moveTo({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
  }

  redo(): void {
    const { past, present, future } = this.#trail;
    const [next, ...later] = future;
    if (next) this.#moveTo({ past: [...past, present], present: next, future: later });
  }

  /** The id, once the database has the deck as it is now. */
  async saved(): Promise<number> {
    await this.#saves;
    if (this.id !== undefined && this.status === 'saved') return this.id;
    return this.#save();
  }

  #moveTo(trail: Trail): void {
    this.#trail = trail;
    this.#lastRun = undefined;
    this.#save().catch(showFailure);
  }

  /** One at a time, so that a new deck is added only once. */
  #save(): Promise<number> {
    this.status = 'saving';
    const writing = this.#saves.then(() => this.#write());
    this.#saves = writing.then(
      () => undefined,
      () => void (this.status = 'failed'),
    );
    return writing;
  }

  async #write(): Promise<number> {
    const trail = this.#trail;
    if (this.id === undefined) this.id = await call('decks.add', trail.present);
    else await call('decks.save', { id: this.id, content: trail.present });
    rememberTrail(this.id, trail);
    if (trail === this.#trail) this.status = 'saved';
    return this.id;
  }
}
