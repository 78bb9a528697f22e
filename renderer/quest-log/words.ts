import type { Entry, LoggedDeck } from '#shared/quest-log/entry.ts';
import type { WinRate } from '#shared/quest-log/filter.ts';
import { say, t } from '../app/i18n.ts';

const USUAL_MINIMUM = 50;

export const isShort = ({ size }: LoggedDeck): boolean =>
  size !== undefined && size < USUAL_MINIMUM;

/** With its version, if it has one. */
export function versionedName({
  name,
  versionNumber,
}: Pick<WinRate, 'name' | 'versionNumber'>): string {
  return versionNumber
    ? t('questLog.deckVersion', { deck: say(name), n: versionNumber })
    : say(name);
}

export function dayOf({ date }: Entry): string {
  // With a time, it is read as local rather than as UTC.
  return t('decks.date', { date: new Date(`${date}T12:00`).getTime() });
}

export function figuresOf({ score, round }: Entry): string {
  return [
    ...(score === undefined ? [] : [t('questLog.scored', { n: score })]),
    ...(round ? [t('questLog.inRound', { n: round })] : []),
  ].join(' · ');
}
