import type { Chance, Fact } from '#shared/sbg/dice/odds.ts';
import type { MessageKey } from '#shared/messages/message.ts';
import { language, t } from '../../app/i18n.ts';

export function factWords({ what, who = '' }: Omit<Fact, 'value'>): string {
  if (who && (what === 'goodSlain' || what === 'evilSlain')) return t('sbg.fact.slain', { who });
  // The few measures that have no message are reached only by the command.
  return t(`sbg.fact.${what}` as MessageKey, { who });
}

/** Only what is impossible reads 0%, and only what is certain reads 100%. */
export function percent({ decimal, fraction }: Chance): string {
  const digits = fraction.endsWith('/1') ? 0 : 1;
  const shown = digits === 0 ? decimal : Math.min(0.999, Math.max(0.001, decimal));
  const sign = decimal < shown ? '< ' : decimal > shown ? '> ' : '';
  const style = { style: 'percent', minimumFractionDigits: digits } as const;
  return sign + shown.toLocaleString(language(), style);
}
