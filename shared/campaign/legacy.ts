// What a finished campaign's last card lets the players take into their next.
import type { Amendment, Campaign, Earned } from './campaign.ts';
import { noEffects, sameName } from './entries.ts';
import { foldCampaign } from './fold.ts';
import { TEMPLATES } from './templates.ts';

export interface Legacy {
  /** The name of the campaign that it comes from. */
  from: string;
  forGroup: Earned[];
  forEachPlayer: Earned;
}

/** A copy that the campaign inherited lasts for that campaign alone. */
function wasEarnedAtTheEnd({ entries }: Campaign, name: string): boolean {
  const last = entries.findLastIndex((entry) => entry.kind === 'game' && entry.outcome === 'win');
  return entries
    .slice(last)
    .some(
      (entry) => 'earned' in entry && entry.earned.some(({ card }) => sameName(card.name, name)),
    );
}

export function legacyOf(campaign: Campaign): Legacy | undefined {
  const { legacy } = TEMPLATES[campaign.template];
  if (!legacy) return undefined;
  const { pool, next } = foldCampaign(campaign).state;
  const pooled = (name: string) => pool.find(({ card }) => sameName(card.name, name))?.card;
  const boon = (name: string): Earned => ({ card: pooled(name) ?? { name }, kind: 'boon' });
  const name = legacy.forGroup ?? legacy.forEachPlayer;
  if (next !== undefined || !pooled(name) || !wasEarnedAtTheEnd(campaign, name)) return undefined;
  return {
    from: campaign.name,
    forGroup: legacy.forGroup ? [boon(legacy.forGroup)] : [],
    forEachPlayer: boon(legacy.forEachPlayer),
  };
}

/** The first entry of a campaign that takes a legacy up. */
export function inheritance({ forGroup, forEachPlayer }: Legacy, players: number): Amendment {
  const copies = Array.from({ length: players }, (_, player) => ({ ...forEachPlayer, player }));
  return { kind: 'amendment', ...noEffects(), earned: [...forGroup, ...copies], notes: '' };
}
