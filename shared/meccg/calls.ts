import { z } from 'zod';
import { call } from '#shared/ipc/call.ts';
import type { MeccgCard } from './card.ts';
import type { Deck, SavedDeck } from './deck.ts';
import type { TableState } from './table-state.ts';

// This file loads at start-up, so decks and tables are validated where they are stored.
const deck = z.custom<Deck>();
const id = z.int();

export const meccgCalls = {
  'meccg.cards': call(z.undefined()).returns<MeccgCard[]>(),
  /** How many cards there now are; undefined if the player cancels. */
  'meccg.importCards': call(z.enum(['download', 'file'])).returns<number | undefined>(),
  'meccg.cancelImport': call(z.undefined()).returns(),
  'meccg.decks': call(z.object({ deleted: z.boolean() })).returns<SavedDeck[]>(),
  'meccg.addDeck': call(deck).returns<number>(),
  'meccg.saveDeck': call(z.object({ id, deck })).returns(),
  'meccg.setDeckDeleted': call(z.object({ id, deleted: z.boolean() })).returns(),
  /** Asks where to save. Returns the file's name, or undefined if the player cancels. */
  'meccg.saveFile': call(z.object({ name: z.string(), text: z.string() })).returns<
    string | undefined
  >(),
  'meccg.table': call(z.undefined()).returns<TableState>(),
  'meccg.saveTable': call(z.custom<TableState>()).returns(),
};
