import { ENCOUNTER_TYPES, PLAYER_TYPES, SPHERES, type Printed } from '#shared/cards/card.ts';
import type { PoolCard } from '#shared/cards/pool.ts';
import { Refusal, type Message } from '#shared/messages/message.ts';
import { fold } from '#shared/text/fold.ts';
import {
  BARE_WORD,
  fieldNamed,
  isCode,
  isInitials,
  namesOf,
  type Field,
  type SearchContext,
  type Test,
} from './fields.ts';
import { splitQuery, type Operator, type Term } from './query.ts';

interface QueryProblem {
  message: Message;
  /** The part of the query that is wrong. */
  start: number;
  end: number;
}

export interface Query {
  /** Applies the well-formed terms, so that results stay up while a term is being typed. */
  matches: Test;
  problem?: QueryProblem;
  /** The bare words, folded: titles that start so come first. */
  title: string;
  /** Folded phrases that every match contains, for a text index to narrow the search by. */
  phrases: { field: 'name' | 'text'; phrase: string }[];
  /** The fields that it names, as typed. */
  fields: string[];
}

const COMPARISONS: Partial<Record<Operator, (has: number, wanted: number) => boolean>> = {
  '<': (has, wanted) => has < wanted,
  '>': (has, wanted) => has > wanted,
  '<=': (has, wanted) => has <= wanted,
  '>=': (has, wanted) => has >= wanted,
};

function printedValue(value: string): Printed {
  if (value.toUpperCase() === 'X') return 'X';
  if (!/^\d+$/.test(value)) throw new Refusal('search.needsNumber');
  return Number(value);
}

function compileTerm({ operator, values }: Term, field: Field, context: SearchContext): Test {
  const { number, test } = field;
  const compare = COMPARISONS[operator];
  if (compare) {
    if (!number) throw new Refusal('search.notANumberField', { operator });
    const [wanted, ...more] = values.map(printedValue);
    if (typeof wanted !== 'number' || more.length > 0) throw new Refusal('search.needsOneNumber');
    return (card) => {
      const has = number(card, context);
      return typeof has === 'number' && compare(has, wanted);
    };
  }
  const is = operator === ':';
  if (test) {
    const tests = values.map((value) => test(value, context));
    return (card) => tests.some((each) => each(card)) === is;
  }
  const wanted = values.map(printedValue);
  return (card) => {
    const has = number?.(card, context);
    return has !== undefined && wanted.includes(has) === is;
  };
}

function requiredPhrases({ field, operator, values }: Term): Query['phrases'] {
  const [value, ...more] = values;
  if (value === undefined || more.length > 0 || operator !== ':') return [];
  if (field === 'x' || field === 'text') return [{ field: 'text', phrase: fold(value) }];
  const isName = field === 'name' || (!field && !isCode(value) && !isInitials(value));
  return isName ? [{ field: 'name', phrase: fold(value) }] : [];
}

export function parseQuery(text: string, context: SearchContext): Query {
  const terms = splitQuery(text);
  const tests: Test[] = [];
  const phrases: Query['phrases'] = [];
  let problem: QueryProblem | undefined;
  for (const term of terms) {
    const { start, end } = term;
    try {
      const field = term.field ? fieldNamed(term.field) : BARE_WORD;
      if (!field) throw new Refusal('search.noSuchField', { field: term.field ?? '' });
      if (term.values.length > 0) {
        tests.push(compileTerm(term, field, context));
        phrases.push(...requiredPhrases(term));
      }
      if (term.unclosedQuote) throw new Refusal('search.unclosedQuote');
      if (term.values.length === 0) throw new Refusal('search.needsValue');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const params = { ...error.reason.params, term: text.slice(start, end) };
      problem ??= { message: { key: error.reason.key, params }, start, end };
    }
  }
  return {
    matches: (card) => tests.every((test) => test(card)),
    problem,
    title: fold(terms.flatMap((term) => (term.field ? [] : term.values)).join(' ')),
    phrases,
    fields: terms.flatMap((term) => term.field ?? []),
  };
}

export const SORTS = ['pack', 'name', 'cost', 'type', 'sphere'] as const;
export type Sort = (typeof SORTS)[number];

const TYPE_ORDER = [...PLAYER_TYPES, ...ENCOUNTER_TYPES];

function sortKey(card: PoolCard, sort: Sort): number | string {
  if (sort === 'name') return namesOf(card).replace(/^\W+/, '');
  if (sort === 'type') return TYPE_ORDER.indexOf(card.type);
  if (sort === 'sphere') return card.sphere ? SPHERES.indexOf(card.sphere) : SPHERES.length;
  const cost = card.cost ?? card.threatCost;
  return typeof cost === 'number' ? cost : Infinity;
}

function sortBy(cards: PoolCard[], keyOf: (card: PoolCard) => number | string): PoolCard[] {
  const groups = [...Map.groupBy(cards, keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
  return groups.flatMap(([, group]) => group);
}

export interface SearchOptions {
  fanCards?: boolean;
  sort?: Sort;
}

/** The cards that match. In pack order, the very title typed comes first, then those starting so. */
export function searchCards(
  cards: readonly PoolCard[],
  query: Query,
  { fanCards = false, sort = 'pack' }: SearchOptions = {},
): PoolCard[] {
  const withFanCards = fanCards || query.fields.includes('fan');
  const found = cards.filter((card) => (withFanCards || !card.fan) && query.matches(card));
  if (sort !== 'pack') return sortBy(found, (card) => sortKey(card, sort));
  const { title } = query;
  if (!title) return found;
  return sortBy(found, (card) => {
    const names = namesOf(card);
    if (!names.startsWith(title)) return 2;
    return (names[title.length] ?? '\n') === '\n' ? 0 : 1;
  });
}
