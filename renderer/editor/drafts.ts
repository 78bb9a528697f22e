import { z } from 'zod';
import type { CardLookup } from '#shared/decks/deck.ts';
import { diffDecks } from '#shared/decks/diff.ts';
import { tidyList } from '#shared/decks/edit.ts';
import { deckContentSchema, type DeckContent } from '#shared/decks/saved.ts';
import { recall, remember } from '../app/window-db.ts';

const trailSchema = z.object({
  past: z.array(deckContentSchema),
  present: deckContentSchema,
  future: z.array(deckContentSchema),
});
export type Trail = z.infer<typeof trailSchema>;

const notesSchema = z.object({ from: z.string(), notes: z.string() });

export function rememberTrail(id: number, trail: Trail): void {
  remember(`deck.${id}.trail`, trail);
}

/** The undo trail, if it leads to the deck as saved: a restored backup may have replaced that. */
export async function recallTrail(
  id: number,
  saved: DeckContent,
  cards: CardLookup,
): Promise<Trail> {
  const trail = trailSchema.safeParse(await recall(`deck.${id}.trail`)).data;
  const last = trail && tidyList(trail.present.list, cards);
  const fits =
    last?.name === saved.list.name &&
    trail?.present.notes === saved.notes &&
    diffDecks(last, saved.list).length === 0;
  return { past: [], future: [], ...(fits && trail), present: saved };
}

export function rememberNotes(id: number, draft: z.infer<typeof notesSchema> | undefined): void {
  remember(`deck.${id}.notes`, draft);
}

/** Notes that were being typed over `saved` when the window closed. */
export async function recallNotes(id: number, saved: string): Promise<string | undefined> {
  const draft = notesSchema.safeParse(await recall(`deck.${id}.notes`)).data;
  return draft?.from === saved ? draft.notes : undefined;
}
