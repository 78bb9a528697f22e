import { readScenarioLists } from '#db/scenario-lists.ts';
import { cardPool } from '#main/catalogue/pool.ts';
import { registry } from '#main/packs/index.ts';
import type { Profile } from '#main/profile/profile.ts';
import { isPlayerCard, type Card } from '#shared/cards/card.ts';
import { translate } from '#shared/messages/translate.ts';
import { slug } from '#shared/text/fold.ts';

interface Share {
  automated: number;
  total: number;
}

export interface Coverage {
  playerCards: Share;
  encounterCards: Share;
  scenarios: { name: string; automated: boolean }[];
  keywords: string[];
}

const shareOf = (cards: readonly Card[]): Share => ({
  automated: cards.filter((card) => card.automated).length,
  total: cards.length,
});

/** Totals are of what the profile knows: the built-in cards, and the official catalogue once imported. */
export function coverage(profile: Profile): Coverage {
  const cards = cardPool(profile).cards.filter((card) => !card.fan);
  const automated = [...registry.scenarios.values()].map(({ name }) => name);
  const others = readScenarioLists(profile.db)
    .filter(
      ({ kind, mode, name }) =>
        kind === 'scenario' && mode === 'normal' && !automated.map(slug).includes(slug(name)),
    )
    .map(({ name }) => ({ name, automated: false }));
  return {
    playerCards: shareOf(cards.filter(isPlayerCard)),
    encounterCards: shareOf(cards.filter((card) => !isPlayerCard(card))),
    scenarios: [...automated.map((name) => ({ name, automated: true })), ...others],
    keywords: registry.keywords.map(({ name }) => translate('en', `keyword.${name}`)).sort(),
  };
}
