import { z } from 'zod';
import { Refusal } from '#shared/messages/message.ts';
import { parseLooseJson } from '#shared/text/loose-json.ts';
import { readCount, type Listing, type Mention, type Zone } from '../listing.ts';
import { identityOf } from '../unknown.ts';

const optionalText = z.string().optional().catch(undefined);

/** PHP writes an empty map as `[]`. */
const slots = z.union([z.record(z.string(), z.unknown()), z.tuple([]).transform(() => ({}))]);

const dragnCard = z.object({
  databaseId: z.string(),
  quantity: z.unknown().optional(),
  loadGroupId: optionalText,
  _name: optionalText,
  _mathom: optionalText,
});

const ringsDbDeck = z.object({
  name: optionalText,
  description_md: optionalText,
  tags: optionalText,
  heroes: slots.nullish(),
  slots,
  sideslots: slots.nullish(),
  /** Our own addition, for the cards that RingsDB has no code for. */
  mathom_cards: z.array(dragnCard).default([]),
});

const dragnDeck = z.union([
  z.array(dragnCard).transform((cards) => ({ label: undefined, cards })),
  z.object({ label: optionalText, cards: z.array(dragnCard) }),
]);

const failure = z.union([
  z.object({ success: z.literal(false), error: optionalText }).transform(({ error }) => error),
  z.object({ error: z.object({ message: optionalText }) }).transform(({ error }) => error.message),
]);

function dragnMention(card: z.infer<typeof dragnCard>): Mention {
  const group = card.loadGroupId ?? '';
  const zone: Zone = /Play\d/.test(group) ? 'heroes' : /Side/.test(group) ? 'sideboard' : 'deck';
  const count = readCount(card.quantity === undefined ? 1 : card.quantity);
  return {
    line: `${JSON.stringify(card.quantity ?? '?')}x ${card._name ?? card.databaseId}`,
    count,
    name: card._name?.slice(0, 200),
    ...identityOf(card.databaseId.trim()),
    zone: card._mathom === 'deck' ? 'deck' : zone,
  };
}

function fromDragnCards({ label, cards }: z.infer<typeof dragnDeck>): Listing {
  if (cards.some((card) => /^shared(Quest|Encounter)Deck/.test(card.loadGroupId ?? ''))) {
    if (!cards.some((card) => /^player.Deck/.test(card.loadGroupId ?? ''))) {
      throw new Refusal('import.quest');
    }
  }
  // "id:…" points into DragnCards' own table of labels.
  const name = label?.startsWith('id:') ? undefined : label;
  return { format: 'dragncards', name, mentions: cards.map(dragnMention), ignored: [] };
}

function fromRingsDb(deck: z.infer<typeof ringsDbDeck>): Listing {
  const heroes = deck.heroes ?? {};
  const mentionsOf = (counts: Record<string, unknown>, zone?: Zone): Mention[] =>
    Object.entries(counts).map(([code, value]) => {
      const count = readCount(value);
      return {
        line: `${JSON.stringify(value)}x ${code}`,
        count,
        code: code.trim(),
        hints: [],
        zone,
      };
    });
  return {
    format: 'ringsdb',
    name: deck.name,
    notes: deck.description_md,
    tags: deck.tags?.split(/[ ,]+/).filter(Boolean),
    mentions: [
      ...mentionsOf(heroes, 'heroes'),
      // `slots` repeats the heroes.
      ...mentionsOf(deck.slots, deck.heroes ? 'deck' : undefined).filter(
        ({ code = '' }) => !Object.hasOwn(heroes, code),
      ),
      ...mentionsOf(deck.sideslots ?? {}, 'sideboard'),
      ...deck.mathom_cards.map(dragnMention),
    ],
    ignored: [],
  };
}

/** Reads a RingsDB deck or decklist, or a DragnCards list. */
export function readJson(text: string): Listing {
  const value = parseLooseJson(text, (line) =>
    line ? new Refusal('import.badJson', { line }) : new Refusal('import.notADeck'),
  );
  const decks = z.array(ringsDbDeck).safeParse(Array.isArray(value) ? value : [value]).data ?? [];
  if (decks.length > 1) throw new Refusal('import.severalDecks', { count: decks.length });
  if (decks[0]) return fromRingsDb(decks[0]);

  const dragn = dragnDeck.safeParse(value);
  if (dragn.success) return fromDragnCards(dragn.data);

  const refused = failure.safeParse(value);
  if (!refused.success) throw new Refusal('import.notADeck');
  const detail = refused.data?.slice(0, 200) ?? '';
  if (/not allowed/i.test(detail)) throw new Refusal('import.notShared');
  if (/not found/i.test(detail)) throw new Refusal('import.noSuchDeck');
  throw new Refusal('import.errorReply', { detail: detail || '—' });
}
