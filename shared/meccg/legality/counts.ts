import { mindOf, type MeccgCard } from '../card.ts';
import { inSection, total, type Held } from '../deck.ts';
import type { Player } from '../players.ts';
import { printedStagePoints } from '../table/stage-points.ts';
import { agentsAreHazards, copyKey, suitsAsResource } from './cards.ts';

export interface Counts {
  /** These five are of the play deck. */
  resources: number;
  hazards: number;
  characters: number;
  avatars: number;
  creatures: number;
  /** Over the whole deck. */
  agentMind: number;
  poolCharacters: number;
  poolStagePoints: number;
  sideboard: number;
  antiFallen: number;
  sites: number;
}

export type Role = 'avatars' | 'characters' | 'resources' | 'hazards' | 'sites';

/** What the card counts as for this player, before two-way cards are shared out. */
export function roleOf(card: MeccgCard, player: Player): Role {
  if (card.avatar) return 'avatars';
  if (card.type === 'Character') {
    return card.agent && agentsAreHazards(player) ? 'hazards' : 'characters';
  }
  if (card.type === 'Resource') {
    return card.playableAsHazard && !suitsAsResource(card, player) ? 'hazards' : 'resources';
  }
  return card.type === 'Hazard' ? 'hazards' : 'sites';
}

function creatureValue({ subtype = '', agent, spawn, name }: MeccgCard): number {
  if (subtype === 'Creature') return 1;
  const isDragon = /(Ahunt|at Home)$/i.test(name.en);
  return agent || spawn || isDragon || subtype.startsWith('Creature/') ? 0.5 : 0;
}

/** Two-way cards go to whichever side brings the deck closest to balance. */
function shareOut(cards: Held[], player: Player): { resources: number; hazards: number } {
  const sided = cards.filter(({ card }) => /resources|hazards/.test(roleOf(card, player)));
  let [fewest, most] = [0, 0];
  for (const copies of Map.groupBy(sided, ({ card }) => copyKey(card)).values()) {
    const [{ card }] = copies as [Held];
    const count = total(copies);
    const isResource = roleOf(card, player) === 'resources';
    if (isResource && !card.playableAsHazard) fewest += count;
    if (!isResource && !card.playableAsResource) continue;
    const isTwoWay = card.playableAsHazard || card.playableAsResource;
    const isCapped = isTwoWay && player === 'fallen-wizard' && card.alignment !== 'Stage';
    most += isCapped ? Math.min(count, 2) : count;
  }
  const printed = total(sided.filter(({ card }) => roleOf(card, player) === 'resources'));
  const half = total(sided) / 2;
  const wanted = printed > half ? Math.ceil(half) : Math.floor(half);
  const resources = Math.max(fewest, Math.min(most, wanted));
  return { resources, hazards: total(sided) - resources };
}

export function countsOf(held: readonly Held[], player: Player): Counts {
  const sum = (lines: readonly Held[], value: (card: MeccgCard) => number): number =>
    lines.reduce((all, { card, count }) => all + count * value(card), 0);
  const [deck, pool] = [inSection(held, 'deck'), inSection(held, 'pool')];
  const playing = (role: Role): Held[] => deck.filter(({ card }) => roleOf(card, player) === role);
  return {
    ...shareOut(deck, player),
    characters: total(playing('characters')),
    avatars: total(playing('avatars')),
    creatures: sum(playing('hazards'), creatureValue),
    agentMind: sum(held, (card) => (card.agent ? mindOf(card) : 0)),
    poolCharacters: total(pool.filter(({ card }) => card.type === 'Character' && !card.avatar)),
    poolStagePoints: sum(pool, printedStagePoints),
    sideboard: total(inSection(held, 'sideboard')),
    antiFallen: total(inSection(held, 'antiFallen')),
    sites: total(inSection(held, 'sites')),
  };
}
