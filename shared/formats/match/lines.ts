import type { CardId } from '#shared/cards/card.ts';
import type { CardPool, PoolCard } from '#shared/cards/pool.ts';
import { MAX_COPIES, type Mention, type Zone } from '../listing.ts';
import { standInFor } from '../unknown.ts';
import { candidatesFor, type Candidates, type Doubt } from './candidates.ts';
import { titlesOf } from './titles.ts';

/** What became of one line. With neither `card` nor `standIn`, it adds nothing to the deck. */
export interface ReadLine {
  line: string;
  /** The name on the line, if any. */
  name: string;
  count: number;
  zone: Zone;
  card?: PoolCard;
  /** Set when `card` is a guess. */
  doubt?: Doubt;
  /** Cards that it could be. */
  options: PoolCard[];
  /** Set when the card is not known, and is kept all the same. */
  standIn?: { id: CardId; name: string };
  badCount?: boolean;
}

type Found = Mention & { found: Candidates };

const STARTING_HEROES = 3;
const MOST_HEROES = 4;
const isHero = (card: PoolCard): boolean => card.type === 'hero';
const isSingle = (mention: Mention): boolean => (mention.count ?? 1) === 1;
const mayStart = (each: Found): boolean =>
  isSingle(each) && !each.zone && (each.heading ?? 'hero') === 'hero';
const mayBeHero = ({ found }: Found): boolean =>
  Boolean(found.hints.messenger) || found.best.some(isHero);

/**
 * The lines that name starting heroes, in a list that may not say. Many titles belong to a hero
 * and to an ally; such a line is a hero where it stands with the heroes.
 */
function heroLines(mentions: Found[], complete: boolean): Set<Found> {
  const headed = mentions.filter(
    (each) => each.zone === 'heroes' || (mayStart(each) && each.heading === 'hero'),
  );
  const sure = mentions.filter(
    (each) =>
      mayStart(each) &&
      (each.found.hints.messenger || (mayBeHero(each) && each.found.best.every(isHero))),
  );
  const heroes = new Set([...headed, ...sure]);
  if (headed.length > 0) return heroes;

  const fits = (each: Found): boolean =>
    mayStart(each) &&
    (mayBeHero(each) || (!complete && (each.count === undefined || each.found.best.length === 0)));
  const blocks = [...Map.groupBy(mentions, (each) => each.block).values()];
  const own = blocks.find((block) => block.length <= MOST_HEROES && block.every(fits));
  for (const each of own ?? []) heroes.add(each);
  if (own) return heroes;

  const first = mentions.findIndex((each) => heroes.has(each) || fits(each));
  const isLeading = mentions.slice(0, first).every((each) => each.found.best.length === 0);
  for (const [at, each] of mentions.entries()) {
    const beside = [mentions[at - 1], mentions[at + 1]].some((next) => next && heroes.has(next));
    const stands = beside || (at === first && isLeading) || each.count === undefined;
    if (heroes.size < STARTING_HEROES && stands && fits(each) && (complete || isLeading)) {
      if (mayBeHero(each) || beside || at === first) heroes.add(each);
    }
  }
  return heroes;
}

function choose(each: Found, starts: boolean, complete: boolean): Pick<ReadLine, 'card' | 'doubt'> {
  const { heading, id, code } = each;
  let { best, doubt } = each.found;
  const prefer = (test: (card: PoolCard) => boolean): boolean => {
    const passed = best.filter(test);
    if (passed.length > 0) best = passed;
    return passed.length > 0;
  };
  if (!id && !code && !each.found.hints.messenger) {
    if (starts) {
      if (!prefer(isHero) && !complete && !prefer((card) => card.type === 'contract')) best = [];
    } else if (heading && (heading !== 'hero' || isSingle(each))) {
      if (!prefer((card) => card.type === heading) && !complete) best = [];
    }
    if (!starts && heading !== 'hero' && (each.zone !== 'sideboard' || !isSingle(each))) {
      const onlyHeroes = !prefer((card) => !isHero(card));
      // Two copies of a hero's title are an ally's, which may be missing from the built-in cards.
      if (onlyHeroes && (!isSingle(each) || heading)) {
        if (complete) doubt ??= 'mismatch';
        else best = [];
      }
    }
    if (heading === 'hero' && !isSingle(each)) prefer((card) => !isHero(card));
    prefer((card) => !card.fan);
  }
  if (!best[0]) return {};
  return { card: best[0], doubt: doubt ?? (best.length > 1 ? 'ambiguous' : undefined) };
}

/** Whether a line that names no known card looks like a card's, and not like a remark. */
function looksLikeCard({ count, heading, found, id, code }: Found, starts: boolean): boolean {
  const hinted = found.hints.packs.length > 0 || found.hints.sphere !== undefined;
  return count !== undefined || starts || hinted || Boolean(id ?? code) || heading === 'hero';
}

/** Looks up every mention, and places it among the heroes, in the deck or in the sideboard. */
export function matchLines(mentions: readonly Mention[], pool: CardPool): ReadLine[] {
  const { complete } = titlesOf(pool);
  const all = mentions.map((each) => ({ ...each, found: candidatesFor(each, pool) }));
  const heroes = heroLines(all, complete);
  const hasMessenger = all.some(({ found }) => found.best[0]?.name === 'Messenger of the King');

  return all.map((each): ReadLine => {
    const { line, name = '', count = 1, found } = each;
    const starts = heroes.has(each);
    const { card, doubt } = choose(each, starts, complete);
    const isAllowed = found.hints.messenger || each.zone === 'heroes' || hasMessenger;
    const canStart = !card || isHero(card) || (card.type === 'ally' && card.unique && isAllowed);
    const elsewhere = each.zone === 'sideboard' ? 'sideboard' : 'deck';
    const zone = starts && canStart ? 'heroes' : elsewhere;
    const read = { line, name, count, zone, options: found.all } as const;
    if (!Number.isInteger(count) || count < 0 || count > MAX_COPIES) {
      return { ...read, count: 1, badCount: true };
    }
    if (card) return { ...read, card, doubt };
    return { ...read, standIn: looksLikeCard(each, starts) ? standInFor(each) : undefined };
  });
}
