import type { Localized } from '#shared/messages/language.ts';
import { fold } from '#shared/text/fold.ts';

export const CARD_TYPES = ['Character', 'Resource', 'Hazard', 'Site', 'Region'] as const;
export const ALIGNMENTS = [
  'Hero',
  'Minion',
  'Stage',
  'Fallen-wizard',
  'Balrog',
  'Dual',
  'Neutral',
] as const;
/** In order of release. */
export const SETS = ['TW', 'TD', 'DM', 'LE', 'AS', 'WH', 'BA'] as const;

type CardType = (typeof CARD_TYPES)[number];
export type Alignment = (typeof ALIGNMENTS)[number];

/** A card, in the database's own terms. Its numbers are as printed, such as "2(5)" or "1*". */
export interface MeccgCard {
  /** Such as TW-294. */
  id: string;
  set: string;
  name: Localized;
  /** With the database's markup: see `card-text.ts`. */
  text: Localized;
  type: CardType;
  alignment: Alignment;
  subtype?: string;
  unique?: boolean;
  avatar?: boolean;
  agent?: boolean;
  spawn?: boolean;
  /** The avatar that a deck must declare to hold this card. */
  specific?: string;
  playableAsResource?: boolean;
  playableAsHazard?: boolean;
  playableAsStartingMinorItem?: boolean;
  race?: string;
  skills?: string;
  keywords?: string[];
  homeSite?: Localized;
  mind?: string;
  directInfluence?: string;
  generalInfluence?: string;
  prowess?: string;
  body?: string;
  strikes?: string;
  corruption?: string;
  marshallingPoints?: string;
  marshallingPointsType?: string;
  stagePoints?: string;
  siteType?: string;
  regionType?: string;
  region?: string;
  sitePath?: string;
  /** For a creature, the symbols it is keyed to. */
  playable?: string;
}

/** A name as it is matched: letters and digits alone. */
export const nameKey = (name: string): string =>
  fold(name)
    .replace(/œ/g, 'oe')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** "2(5)" is 2, or 5 on the card's condition; "(3)" is 0 or 3. */
export function printedValues(printed = ''): { usual: number; conditional?: number } {
  const conditional = /\((\d+)\)/.exec(printed)?.[1];
  return {
    usual: parseInt(printed) || 0,
    conditional: conditional === undefined ? undefined : Number(conditional),
  };
}

export const mindOf = (card: MeccgCard): number => printedValues(card.mind).usual;

export const hasKeyword = (card: MeccgCard, keyword: string): boolean =>
  card.keywords?.includes(keyword) ?? false;

export const isItem = (card: MeccgCard): boolean => card.subtype?.endsWith(' Item') ?? false;

export const isHaven = (card: MeccgCard): boolean => card.siteType === '{H}';

export const isOrcOrTroll = (card: MeccgCard): boolean =>
  card.race === 'Orc' || card.race === 'Troll';
