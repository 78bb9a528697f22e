import { z } from 'zod';
import {
  deckContentSchema,
  type BuiltInDeckSummary,
  type DeckSummary,
  type DeckVersion,
  type SavedDeck,
} from '#shared/decks/saved.ts';
import { call, id } from './call.ts';

export const decksCalls = {
  /** The most recently changed first. */
  'decks.list': call(
    z
      .strictObject({ deleted: z.boolean().optional(), limit: z.int().positive().optional() })
      .optional(),
  ).returns<DeckSummary[]>(),
  'decks.builtIn': call(z.undefined()).returns<BuiltInDeckSummary[]>(),
  'decks.open': call(z.strictObject({ id })).returns<SavedDeck>(),
  /** Returns the new deck's id. */
  'decks.add': call(deckContentSchema).returns<number>(),
  'decks.save': call(z.strictObject({ id, content: deckContentSchema })).returns(),
  'decks.delete': call(z.strictObject({ id })).returns(),
  'decks.restore': call(z.strictObject({ id })).returns(),
  'decks.tags': call(z.undefined()).returns<string[]>(),
  /** The newest first. */
  'decks.versions': call(z.strictObject({ id })).returns<DeckVersion[]>(),
  'decks.keepVersion': call(z.strictObject({ id, label: z.string().trim().min(1) })).returns(),
  /** Saves the page as it would print, where the player chooses. False if they cancel. */
  'decks.savePdf': call(z.strictObject({ name: z.string() })).returns<boolean>(),
};
