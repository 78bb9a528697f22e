import { isHaven, nameKey, type MeccgCard } from '#shared/meccg/card.ts';
import { language, t } from '../../app/i18n.ts';
import type { Glyph } from '../../components/glyphs.ts';
import { database } from './database.svelte.ts';

export const nameOf = (card: MeccgCard): string => card.name[language()];

/** For the few cards that a rule names. */
export const nameById = (id: string): string => database().byId(id)?.name[language()] ?? id;

export const byName = (a: MeccgCard, b: MeccgCard): number =>
  nameOf(a).localeCompare(nameOf(b), language(), { ignorePunctuation: true });

/** The database gives subtypes, races and skills in English alone. */
export const termsOf = (terms: string): string =>
  terms
    .split('/')
    .map((term) => t('meccg.term', { key: nameKey(term), term }))
    .join(' / ');

/** Spells out runs of region and site symbols, such as {w}{w}{R}. */
export const spelt = (text: string): string =>
  text.replace(/(\{\w\})+/g, (run) => {
    const symbols = run.match(/\w/g) ?? [];
    return ` ${symbols.map((symbol) => t('meccg.symbol', { symbol })).join(', ')}`;
  });

export function kindOf(card: MeccgCard): string {
  if (card.avatar) return t('meccg.type.avatar');
  if (isHaven(card)) return t('meccg.haven', { side: nameKey(card.alignment) });
  const detail = card.type === 'Character' ? card.race : card.subtype;
  const symbol = card.siteType ?? card.regionType;
  if (symbol) return spelt(symbol).trim();
  return detail ? termsOf(detail) : t(`meccg.type.${card.type}`);
}

/** "Hero" or "Minion", and for a hazard or a region its type. */
export const sideOf = ({ alignment, type }: MeccgCard): string =>
  t(alignment === 'Neutral' ? `meccg.type.${type}` : `meccg.alignment.${alignment}`);

/** The frames of `styles/frames.css` nearest to the printed cards' colours. */
const FRAMES = {
  Hero: 'spirit',
  Minion: 'leadership',
  Stage: 'fellowship',
  'Fallen-wizard': 'quest',
  Balrog: 'tactics',
  Dual: 'lore',
  Neutral: 'neutral',
};

export const frameOf = (card: MeccgCard): string => FRAMES[card.alignment];

const EMBLEMS: Record<MeccgCard['type'], Glyph> = {
  Character: 'hero',
  Resource: 'event',
  Hazard: 'enemy',
  Site: 'Ruins',
  Region: 'quest',
};

export const emblemOf = (card: MeccgCard): Glyph => EMBLEMS[card.type];
