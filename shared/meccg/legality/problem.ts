import type { Language } from '#shared/messages/language.ts';
import type { Message, MessageKey, MessageParams } from '#shared/messages/message.ts';
import { translate } from '#shared/messages/translate.ts';
import type { MeccgCard } from '../card.ts';

/** A rule of the Council of Elrond by its number, or the text that states it. */
export type Rule = `${number}.${string}` | 'whiteHand' | 'balrog' | 'card';

export interface Problem {
  severity: 'error' | 'warning';
  code: string;
  card?: MeccgCard;
  message: Message;
  rule?: Rule;
}

/** The code is the middle of the message's key: `meccg.problem.site.balrog` has the code `site`. */
type Wording = MessageKey extends infer Key
  ? Key extends `meccg.problem.${infer Rest}`
    ? Rest
    : never
  : never;

export function error(
  wording: Wording,
  rule: Rule | undefined,
  card?: MeccgCard,
  params?: MessageParams,
): Problem {
  const message: Message = { key: `meccg.problem.${wording}`, params };
  return { severity: 'error', code: wording.replace(/\..*/, ''), card, message, rule };
}

export const warning: typeof error = (...details) => ({
  ...error(...details),
  severity: 'warning',
});

export function describeProblem({ message, card }: Problem, language: Language): string {
  const name = card && { name: card.name[language] };
  return translate(language, message.key, { ...name, ...message.params });
}

export function describeRule(rule: Rule, language: Language): string {
  return rule === 'whiteHand' || rule === 'balrog' || rule === 'card'
    ? translate(language, `meccg.rule.${rule}`)
    : translate(language, 'meccg.rule.council', { number: rule });
}
