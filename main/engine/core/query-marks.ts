import type { Query } from './query-names.ts';

/** A set of queries as the bits of a small number. It may seem to hold a few that it does not. */
export type QueryMarks = number;

const BITS = 30;

/** Where the query is written out in the code, the compiler works this out once and for all. */
export const markOf = (query: Query): QueryMarks =>
  1 << ((7 * query.length + query.charCodeAt(query.length - 2)) % BITS);
