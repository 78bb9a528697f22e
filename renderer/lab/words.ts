import type { PlaytestFacts, TestedDeck } from '#shared/lab/playtest.ts';
import type { Interval } from '#shared/lab/statistics.ts';
import { language, say, t } from '../app/i18n.ts';

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString(language(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

export const percent = (rate: number, digits = 0): string =>
  rate.toLocaleString(language(), {
    style: 'percent',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

export const signed = (value: number): string =>
  value
    .toLocaleString(language(), {
      signDisplay: 'exceptZero',
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    })
    .replace('-', '−');

export const range = ([low, high]: Interval, word: (value: number) => string): string =>
  t('lab.range', { low: word(low), high: word(high) });

export function deckTitle({ name, version }: TestedDeck): string {
  return version
    ? `${say(name)} · ${version.label || t('versions.number', { number: version.number })}`
    : say(name);
}

export function titleOf({ kind, entries: [first, second] }: PlaytestFacts): string {
  if (!first) return '';
  return kind === 'comparison' && second
    ? t('lab.versus', { first: deckTitle(first.deck), second: deckTitle(second.deck) })
    : deckTitle(first.deck);
}

export function questsOf({ kind, entries }: PlaytestFacts): string {
  if (kind === 'gauntlet') return t('lab.kind.gauntlet');
  return entries[0] && (kind === 'comparison' || entries.length === 1)
    ? say(entries[0].quest)
    : t('lab.someQuests', { n: entries.length });
}

export const listOf = (items: readonly string[]): string =>
  new Intl.ListFormat(language()).format(items);
