import type { CardId } from './card.ts';

export type ListMode = 'normal' | 'easy' | 'nightmare';

interface ListEntry {
  /** The original's id, even where the source names a reprint. */
  id: CardId;
  quantity: number;
  /** Where DragnCards puts the card, such as `sharedEncounterDeck` or `sharedSetAside`. */
  loadGroup: string;
}

/** One of DragnCards' lists: a table layout after setup by hand, not the rules of setup. */
export interface ScenarioList {
  /** DragnCards' id, such as `Q01.1`. */
  id: string;
  /** The source also has ready-made player decks, and the card pool of each campaign. */
  kind: 'scenario' | 'playerDeck' | 'campaignPool';
  /** The id of the same scenario's normal list, which all its modes share. */
  scenario: string;
  mode: ListMode;
  /** Without the mode. */
  name: string;
  frenchName?: string;
  /** The menu heading that it is under, usually a cycle. */
  group: string;
  frenchGroup?: string;
  /** Its place in the source's menu. */
  order: number;
  cards: readonly ListEntry[];
}
