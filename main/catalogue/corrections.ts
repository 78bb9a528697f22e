// Where the public data is wrong. Each patch does nothing once its source has been mended.
import type { Row } from './dragncards.ts';
import type { Entry } from './ringsdb.ts';

export function correctRow(row: Row): Row {
  return row;
}

export function correctEntry(entry: Entry): Entry {
  // This Bofur carries the id of the hero Bifur.
  if (entry.code === '20010') return { ...entry, octgnid: undefined };
  return { ...entry, name: entry.name.replace("Wizards's", "Wizard's") };
}
