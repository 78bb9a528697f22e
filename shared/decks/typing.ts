/** Whether a digit typed after this query belongs to it, rather than being a count of copies. */
export function awaitsDigit(query: string): boolean {
  const isInQuotes = query.split('"').length % 2 === 0;
  const word = query.split(/\s/).at(-1) ?? '';
  // "For Gondor!" ends in an operator too, but has no one-letter field before it.
  const isValue = /^([a-z]!|[a-z]+[:<>=]+)(.*\|)?\d*$/i.test(word);
  return query.trim() === '' || isInQuotes || isValue || /^\d+$/.test(word);
}
