import type { CardDatabase } from '../database.ts';
import {
  heldCards,
  inSection,
  isFallenAvatar,
  likelyWizard,
  total,
  type Deck,
  type Held,
} from '../deck.ts';
import type { GameLength, Player, Seat } from '../players.ts';
import { cardProblem, copyKey, copyLimit } from './cards.ts';
import { countsOf, roleOf, type Counts } from './counts.ts';
import { poolProblems } from './pool.ts';
import { error, type Problem, type Rule } from './problem.ts';

export const LIMITS = {
  fewestResources: 30,
  resources: 50,
  characters: 10,
  avatars: 3,
  creatures: 12,
  agentMind: 36,
  antiFallen: 10,
};
export const SIDEBOARD_LIMIT: Record<GameLength, number> = { 1: 30, 2: 30, 3: 35, 4: 40 };

export interface DeckReport {
  /** With the Fallen-wizard that the cards point to, if none is declared. */
  seat: Seat;
  counts: Counts;
  /** Errors first. */
  problems: Problem[];
  legal: boolean;
}

function sizeProblems(counts: Counts, length: GameLength): Problem[] {
  const { resources, hazards, creatures } = counts;
  const problems: Problem[] = [];
  if (resources < LIMITS.fewestResources || resources > LIMITS.resources) {
    const params = { count: resources, fewest: LIMITS.fewestResources, limit: LIMITS.resources };
    problems.push(error('resources', '1.5', undefined, params));
  }
  if (resources !== hazards) {
    problems.push(error('balance', '1.5', undefined, { resources, hazards }));
  }
  if (creatures < LIMITS.creatures) {
    const params = { count: creatures, fewest: LIMITS.creatures };
    problems.push(error('creatures', '1.5.1', undefined, params));
  }
  const ceilings = [
    ['characters', '1.5', counts.characters, LIMITS.characters],
    ['avatars', '1.5', counts.avatars, LIMITS.avatars],
    ['agent-mind', '1.3.2', counts.agentMind, LIMITS.agentMind],
    ['sideboard', '1.6.1', counts.sideboard, SIDEBOARD_LIMIT[length]],
    ['sideboard.antiFallen', 'whiteHand', counts.antiFallen, LIMITS.antiFallen],
  ] as const;
  for (const [wording, rule, count, limit] of ceilings) {
    if (count > limit) problems.push(error(wording, rule, undefined, { count, limit }));
  }
  return problems;
}

/** Where the unusual limits come from. */
const COPY_RULES: Record<number, Rule> = { 2: 'whiteHand', 9: 'card' };

function copyProblems(held: readonly Held[], player: Player): Problem[] {
  return [...Map.groupBy(held, ({ card }) => copyKey(card)).values()].flatMap((copies) => {
    const [{ card }] = copies as [Held];
    const [count, limit] = [total(copies), copyLimit(card, player)];
    if (count <= limit) return [];
    const rule = card.type === 'Site' ? '1.4' : (COPY_RULES[limit] ?? '1.3.1');
    const isShared = copies.some((other) => other.card.id !== card.id);
    return error(isShared ? 'copies.shared' : 'copies', rule, card, { count, limit });
  });
}

function avatarProblems(held: readonly Held[], { player, wizard }: Seat): Problem[] {
  const avatars = held.filter(({ card }) => card.avatar);
  const problems: Problem[] = [];
  if (inSection(avatars, 'deck').length >= 3) problems.push(error('avatars.different', '1.5'));
  const [, ...alsoDuplicated] = [...Map.groupBy(avatars, ({ id }) => id).values()].filter(
    (copies) => total(copies) > 1,
  );
  for (const [copy] of alsoDuplicated) {
    problems.push(error('avatars.duplicated', '1.6.2', copy?.card));
  }
  if (player === 'fallen-wizard' && !avatars.some(({ card }) => isFallenAvatar(card, wizard))) {
    problems.push(error('no-declared-avatar', '1.8.F1', undefined, { avatar: wizard ?? 'none' }));
  }
  return problems;
}

function placeProblems(held: readonly Held[], player: Player): Problem[] {
  return held.flatMap(({ card, section }) => {
    const isSite = roleOf(card, player) === 'sites';
    if (isSite === (section === 'sites') || card.type === 'Region') return [];
    return error(isSite ? 'section.site' : 'section.other', '1.4', card);
  });
}

export function checkDeck(deck: Deck, database: CardDatabase): DeckReport {
  const { player } = deck;
  const held = heldCards(deck.entries, database);
  const wizard = player === 'fallen-wizard' ? (deck.wizard ?? likelyWizard(held)) : undefined;
  const seat = { player, wizard };
  const counts = countsOf(held, player);
  const unknown = deck.entries.filter(({ id }) => !database.byId(id)).map(({ name }) => name);
  const found = [
    ...[...new Set(unknown)].map((name) => error('unknown', undefined, undefined, { name })),
    ...[...new Set(held.map(({ card }) => card))].flatMap(
      (card) => cardProblem(card, seat, database) ?? [],
    ),
    ...copyProblems(held, player),
    ...placeProblems(held, player),
    ...avatarProblems(held, seat),
    ...sizeProblems(counts, deck.length),
    ...poolProblems(inSection(held, 'pool'), player),
  ];
  const { error: errors = [], warning = [] } = Object.groupBy(found, ({ severity }) => severity);
  return { seat, counts, problems: [...errors, ...warning], legal: errors.length === 0 };
}
