// The JSON decks of wigy/meccg.
import { parse, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import { Refusal } from '#shared/messages/message.ts';
import type { Section } from '../deck.ts';
import type { Listing, Mention } from './listing.ts';

const optionalText = z.string().optional().catch(undefined);
const entry = z.object({ name: optionalText, card: optionalText, qty: z.unknown().optional() });
const entries = z.array(z.unknown()).nullish();
const file = z.object({
  name: optionalText,
  notes: optionalText,
  deck: z.object({ characters: entries, resources: entries, hazards: entries }),
  pool: entries,
  sideboard: entries,
  antiFwSideboard: entries,
  sites: entries,
});

function mentionOf(value: unknown, section: Section): Mention {
  const { name, card, qty = 1 } = entry.safeParse(value).data ?? {};
  const title = name ?? card;
  if (title === undefined) return { line: JSON.stringify(value), section, name: '' };
  const isCount = typeof qty === 'number' || typeof qty === 'string';
  return {
    line: `${isCount ? qty : '?'} ${title}`,
    section,
    count: isCount ? Number(qty) : NaN,
    name: title,
    id: card?.trim().toUpperCase().replace(/-0+/, '-'),
  };
}

function parseLoosely(text: string): unknown {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    if (errors.length === 0) return value;
  } catch {
    // Nested too deeply to be a deck.
  }
  throw new Refusal('import.badJson', {
    line: text.slice(0, errors[0]?.offset).split('\n').length,
  });
}

export function listJson(text: string): Listing {
  const { data } = file.safeParse(parseLoosely(text));
  if (!data) throw new Refusal('meccg.import.notADeck');
  const parts: [Section, unknown[] | null | undefined][] = [
    ['deck', data.deck.characters],
    ['deck', data.deck.resources],
    ['deck', data.deck.hazards],
    ['pool', data.pool],
    ['sideboard', data.sideboard],
    ['antiFallen', data.antiFwSideboard],
    ['sites', data.sites],
  ];
  return {
    format: 'json',
    name: data.name,
    notes: data.notes ?? '',
    mentions: parts.flatMap(([section, list]) =>
      (list ?? []).map((value) => mentionOf(value, section)),
    ),
  };
}
