import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en/index.ts';
import { fr } from './fr/index.ts';
import type { Language } from './language.ts';
import type { MessageKey, MessageParams } from './message.ts';

const messages: Record<Language, Record<MessageKey, string>> = { en, fr };
const formats = new Map<string, IntlMessageFormat>();

/** The compiled ICU message, for callers that need its parts rather than one string. */
export function messageFormat(language: Language, key: MessageKey): IntlMessageFormat {
  let format = formats.get(language + key);
  if (!format) {
    format = new IntlMessageFormat(messages[language][key], language, undefined, {
      ignoreTag: true,
    });
    formats.set(language + key, format);
  }
  return format;
}

export function translate(language: Language, key: MessageKey, params?: MessageParams): string {
  return String(messageFormat(language, key).format(params));
}
