import type { Card } from '#shared/cards/card.ts';
import { nameOf, t } from '../app/i18n.ts';

/** What tells a card from others of its title: "Lore · Hero · Core Set". */
export function originOf({ sphere, type, pack }: Card): string {
  return [sphere && t(`sphere.${sphere}`), t(`type.${type}`), pack].filter(Boolean).join(' · ');
}

export const describeCard = (card: Card): string => `${nameOf(card)} — ${originOf(card)}`;
