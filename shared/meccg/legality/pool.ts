// The starting cards.
import { wordingOf } from '../card-text.ts';
import { hasKeyword, type MeccgCard } from '../card.ts';
import { total, type Held } from '../deck.ts';
import type { Player } from '../players.ts';
import { printedStagePoints, STAGE_THRESHOLDS } from '../table/stage-points.ts';
import { roleOf } from './counts.ts';
import { error, type Problem } from './problem.ts';

export const POOL = { characters: 10, items: 2, stageCards: 3, stagePoints: 3 };

const NEVER_STARTS = 'AS-1 AS-5 AS-6 TD-91 AS-130 AS-131 DM-169 DM-172'.split(' ');
const DEADLY_DART = 'LE-419';
const HIDDEN_HAVEN = 'WH-75';
const NO_STARTING_STAGE = ['WH-68', 'WH-69', 'WH-74'];
/** Each needs a phase, a site, the avatar or another card that no game starts with. */
const NEEDS_MORE = 'WH-60 WH-65 WH-67 WH-71 WH-73 WH-83 WH-85 WH-94 WH-97 WH-120'.split(' ');

const has = (card: MeccgCard, skill: string): boolean => card.skills?.includes(skill) ?? false;
const isScholar = (card: MeccgCard): boolean =>
  has(card, 'Sage') && card.race !== 'Hobbit' && card.race !== 'Dwarf';

/** The starting stage cards that are played on one kind of character, a copy on each. */
const BEARERS: Record<string, (character: MeccgCard) => boolean> = {
  'WH-95': (character) => has(character, 'Warrior'),
  'WH-103': isScholar,
  'WH-104': isScholar,
  'WH-117': (character) =>
    character.race === 'Man' || (has(character, 'Sage') && character.race !== 'Hobbit'),
};

function stageCardProblem({ card, count }: Pick<Held, 'card' | 'count'>): Problem | undefined {
  if (card.subtype !== 'Permanent-event') return error('pool-stage.kind', 'whiteHand', card);
  if (NO_STARTING_STAGE.includes(card.id)) return error('pool-stage.barred', 'card', card);
  const needsPoints = STAGE_THRESHOLDS.some(({ cards }) => cards.includes(card.id));
  if (needsPoints || NEEDS_MORE.includes(card.id)) {
    return error('pool-stage.unplayable', 'whiteHand', card);
  }
  const isSingle = card.id === HIDDEN_HAVEN || /duplicated by a given/.test(wordingOf(card));
  return count > 1 && isSingle ? error('pool-stage.duplicate', 'card', card) : undefined;
}

/** What is wrong with these as a Fallen-wizard's starting stage cards. */
export function startingStageProblems(stage: readonly Held[]): Problem[] {
  const points = stage.reduce((sum, { card, count }) => sum + count * printedStagePoints(card), 0);
  const problems = stage.flatMap((held) => stageCardProblem(held) ?? []);
  if (points !== POOL.stagePoints || total(stage) > POOL.stageCards) {
    const params = { points, count: total(stage) };
    problems.push(error('pool-stage', 'whiteHand', undefined, params));
  } else if (stage.every(({ card }) => card.unique)) {
    problems.push(error('pool-stage.unique', 'whiteHand', stage[0]?.card));
  }
  return problems;
}

const fillsItemSlot = (card: MeccgCard): boolean =>
  card.subtype === 'Minor Item' || card.playableAsStartingMinorItem === true;

function startingCardProblem(card: MeccgCard, player: Player): Problem | undefined {
  if (NEVER_STARTS.includes(card.id) || (card.id === DEADLY_DART && player === 'wizard')) {
    return error('pool.barred', 'card', card);
  }
  if (roleOf(card, player) === 'characters') return;
  if (!fillsItemSlot(card)) return error('pool.kind', '1.7', card);
  const isRare = card.subtype === 'Minor Item' && (card.unique || hasKeyword(card, 'Hoard Item'));
  return isRare ? error('pool.item', '1.7', card) : undefined;
}

/** Whether the card could be in some legal pool of this player's. */
export function canStart(card: MeccgCard, player: Player): boolean {
  if (card.alignment !== 'Stage') return !startingCardProblem(card, player);
  return printedStagePoints(card) <= POOL.stagePoints && !stageCardProblem({ card, count: 1 });
}

export function poolProblems(pool: readonly Held[], player: Player): Problem[] {
  const isFallen = player === 'fallen-wizard';
  const stage = pool.filter(({ card }) => isFallen && card.alignment === 'Stage');
  const others = pool.filter((held) => !stage.includes(held));
  const characters = others.filter(({ card }) => roleOf(card, player) === 'characters');
  const items = total(others.filter(({ card }) => fillsItemSlot(card)));
  const problems = others.flatMap(({ card }) => startingCardProblem(card, player) ?? []);
  if (total(characters) > POOL.characters) {
    const params = { count: total(characters), limit: POOL.characters };
    problems.push(error('pool.characters', '1.7', undefined, params));
  }
  if (items > POOL.items) {
    problems.push(error('pool.items', '1.7', undefined, { count: items, limit: POOL.items }));
  }
  if (isFallen) problems.push(...startingStageProblems(stage));
  for (const { card, count } of stage) {
    const suits = BEARERS[card.id];
    if (suits && total(characters.filter((character) => suits(character.card))) < count) {
      problems.push(error('pool-stage.bearer', 'card', card, { count }));
    }
  }
  return problems;
}
