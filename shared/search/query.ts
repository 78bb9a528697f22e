// Splits a query into terms. What each field means is in fields.ts.

export type Operator = ':' | '!' | '<' | '>' | '<=' | '>=';

export interface Term {
  /** As typed, in lower case. Absent for a bare word or phrase. */
  field?: string;
  operator: Operator;
  /** The alternatives, without their quotation marks. */
  values: string[];
  unclosedQuote: boolean;
  /** Where it is in the query. */
  start: number;
  end: number;
}

// A "!" after a longer word is only an operator before a value: "Sacked!" is a title.
const TERM =
  /(?=\S)(?:([a-z]+)(<=|>=|!=|[:=<>]|!(?=[^\s"])|!(?="\S)|(?<=(?<![a-z])[a-z])!))?((?:"[^"]*"?|[^\s"])*)/gi;
const VALUE = /(?:"[^"]*"?|[^|"])+/g;

const OPERATORS: Record<string, Operator> = { '=': ':', '!=': '!' };

export function splitQuery(query: string): Term[] {
  // One character for one, so that positions hold.
  const text = query.replace(/[“”«»]/g, '"');
  return [...text.matchAll(TERM)].map(
    ({ 0: whole, 1: field, 2: sign = ':', 3: rest = '', index }) => ({
      field: field?.toLowerCase(),
      operator: OPERATORS[sign] ?? (sign as Operator),
      values: (rest.match(VALUE) ?? [])
        .map((value) => value.replaceAll('"', '').trim())
        .filter(Boolean),
      unclosedQuote: rest.split('"').length % 2 === 0,
      start: index,
      end: index + whole.length,
    }),
  );
}
