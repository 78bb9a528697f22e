import type { CardId } from './card.ts';

/** No pictures; only those in the player's folder; or those, and downloads in a language. */
export const ART_CHOICES = ['off', 'folder', 'en', 'fr'] as const;
export type ArtChoice = (typeof ART_CHOICES)[number];

export type Side = 'first' | 'second';

/** The choice is in the URL only so that the window asks again when it changes. */
export function artUrl(art: { id: CardId; side: Side; choice: ArtChoice }): string {
  return `mathom://art/?id=${encodeURIComponent(art.id)}&side=${art.side}&choice=${art.choice}`;
}
