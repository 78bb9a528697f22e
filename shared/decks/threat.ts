import type { Card } from '#shared/cards/card.ts';
import { titleOf } from './kinds.ts';
import type { ResolvedDeck } from './resolve.ts';

interface ThreatPart {
  card: Card;
  amount: number;
  kind: 'threatCost' | 'messenger' | 'modifier' | 'setup';
}

export interface Threat {
  starting: number;
  /** Lower than `starting` when a Setup ability reduces it. */
  afterSetup: number;
  parts: ThreatPart[];
}

/** What a hero or a contract adds to the threat cost of the starting heroes. */
const MODIFIERS = new Map<string, (heroes: Card[]) => number>([
  ['mirlonde', (heroes) => -heroes.filter((hero) => hero.sphere === 'lore').length],
  ['folco boffin', (heroes) => -heroes.filter((hero) => hero.traits.includes('Hobbit')).length],
  ['at the end of all things', (heroes) => 4 * heroes.length],
]);

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

function messengerThreat({ willpower, attack, defense, hitPoints }: Card): number {
  return sum([willpower, attack, defense, hitPoints].filter((stat) => typeof stat === 'number'));
}

export function threatOf({ heroes, messengers, contract }: ResolvedDeck): Threat {
  const parts: ThreatPart[] = [];
  for (const card of heroes) parts.push({ card, amount: card.threatCost ?? 0, kind: 'threatCost' });
  // A messenger arrives after threat is set, so no modifier counts it.
  for (const card of contract ? [...heroes, contract] : heroes) {
    const amount = MODIFIERS.get(titleOf(card))?.(heroes);
    if (amount) parts.push({ card, amount, kind: 'modifier' });
  }
  for (const card of messengers) {
    parts.push({ card, amount: messengerThreat(card), kind: 'messenger' });
  }
  const starting = sum(parts.map((part) => part.amount));
  const eowyn = heroes.find((hero) => titleOf(hero) === 'eowyn' && hero.sphere === 'tactics');
  if (eowyn) parts.push({ card: eowyn, amount: -3, kind: 'setup' });
  return { starting, afterSetup: sum(parts.map((part) => part.amount)), parts };
}
