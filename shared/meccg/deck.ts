import { z } from 'zod';
import type { MeccgCard } from './card.ts';
import type { CardDatabase } from './database.ts';
import {
  AVATAR_ALIGNMENT,
  GAME_LENGTHS,
  PLAYERS,
  WIZARDS,
  type Player,
  type Wizard,
} from './players.ts';

/** `antiFallen` is the ten cards kept for a Fallen-wizard opponent. */
export const SECTIONS = ['deck', 'pool', 'sideboard', 'antiFallen', 'sites'] as const;
export const MAX_COUNT = 99;

const entrySchema = z.object({
  section: z.enum(SECTIONS),
  /** None for a line that named no known card. */
  id: z.string().optional(),
  /** Kept so that the deck can be read without the database. */
  name: z.string(),
  count: z.int().positive(),
});

export const deckSchema = z.object({
  name: z.string(),
  player: z.enum(PLAYERS),
  wizard: z.enum(WIZARDS).optional(),
  length: z.literal(GAME_LENGTHS),
  notes: z.string(),
  entries: z.array(entrySchema),
});

export type Section = (typeof SECTIONS)[number];
export type Entry = z.infer<typeof entrySchema>;
export type Deck = z.infer<typeof deckSchema>;

export interface SavedDeck {
  id: number;
  deck: Deck;
  updatedAt: number;
}

/** An entry whose card the database knows. */
export interface Held extends Entry {
  card: MeccgCard;
}

export function emptyDeck(name: string, player: Player): Deck {
  return { name, player, length: 2, notes: '', entries: [] };
}

export const total = (entries: readonly { count: number }[]): number =>
  entries.reduce((sum, { count }) => sum + count, 0);

export const inSection = <Line extends Entry>(lines: readonly Line[], section: Section): Line[] =>
  lines.filter((line) => line.section === section);

export function heldCards(entries: readonly Entry[], database: CardDatabase): Held[] {
  return SECTIONS.flatMap((section) => inSection(entries, section)).flatMap((entry) => {
    const card = database.byId(entry.id);
    return card ? [{ ...entry, card }] : [];
  });
}

type Place = Omit<Entry, 'count'>;

export const placeOf = (card: MeccgCard, section: Section): Place => ({
  section,
  id: card.id,
  name: card.name.en,
});

const isAt = (entry: Entry, { section, id, name }: Place): boolean =>
  entry.section === section && entry.id === id && (id !== undefined || entry.name === name);

export const countAt = (entries: readonly Entry[], place: Place): number =>
  entries.find((entry) => isAt(entry, place))?.count ?? 0;

export function withCount(entries: readonly Entry[], place: Place, count: number): Entry[] {
  if (count <= 0) return entries.filter((entry) => !isAt(entry, place));
  const changed = { section: place.section, id: place.id, name: place.name, count };
  return countAt(entries, place) === 0
    ? [...entries, changed]
    : entries.map((entry) => (isAt(entry, place) ? changed : entry));
}

export const withAdded = (entries: readonly Entry[], place: Place, count: number): Entry[] =>
  withCount(entries, place, countAt(entries, place) + count);

function commonest<Value>(
  values: readonly Value[],
  weight: (value: Value) => number,
): Value | undefined {
  return values.filter((value) => weight(value) > 0).sort((a, b) => weight(b) - weight(a))[0];
}

/** The player that a list is for, going by its avatars, or else by its other cards. */
export function likelyPlayer(held: readonly Held[]): Player {
  const copies = (test: (card: MeccgCard) => unknown): number =>
    total(held.filter(({ card }) => test(card)));
  const byAvatar = commonest(PLAYERS, (player) =>
    copies((card) => card.avatar && card.alignment === AVATAR_ALIGNMENT[player]),
  );
  if (byAvatar) return byAvatar;
  if (copies((card) => card.alignment === 'Stage' && !card.playableAsHazard))
    return 'fallen-wizard';
  if (copies((card) => card.specific === 'Balrog')) return 'balrog';
  const side = (alignment: string): number => copies((card) => card.alignment === alignment);
  return side('Minion') > side('Hero') ? 'ringwraith' : 'wizard';
}

export const isFallenAvatar = (card: MeccgCard, wizard: Wizard | undefined): boolean =>
  card.avatar === true && card.alignment === 'Fallen-wizard' && card.name.en === wizard;

/** The Fallen-wizard that a list would declare: its avatar, or else whose specific cards it has. */
export function likelyWizard(held: readonly Held[]): Wizard | undefined {
  const most = (test: (card: MeccgCard, wizard: Wizard) => boolean): Wizard | undefined =>
    commonest(WIZARDS, (wizard) => total(held.filter(({ card }) => test(card, wizard))));
  return most(isFallenAvatar) ?? most((card, wizard) => card.specific === wizard);
}
