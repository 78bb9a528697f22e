import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en/index.ts';
import { fr } from './fr/index.ts';
import type { Language } from './language.ts';
import type { MessageKey, MessageParams } from './message.ts';

const messages: Record<Language, Partial<Record<MessageKey, string>>> = {
  en: { ...en },
  fr: { ...fr },
};
const formats = new Map<string, IntlMessageFormat>();

export function addMessages<Key extends MessageKey>(
  english: Record<Key, string>,
  french: Record<NoInfer<Key>, string>,
): void {
  Object.assign(messages.en, english);
  Object.assign(messages.fr, french);
}

/** The compiled ICU message, for callers that need its parts rather than one string. */
export function messageFormat(language: Language, key: MessageKey): IntlMessageFormat {
  let format = formats.get(language + key);
  if (!format) {
    const wording = messages[language][key];
    if (wording === undefined) throw new Error(`The message ${key} is not loaded`);
    format = new IntlMessageFormat(wording, language, undefined, {
      ignoreTag: true,
    });
    formats.set(language + key, format);
  }
  return format;
}

export function translate(language: Language, key: MessageKey, params?: MessageParams): string {
  // Most messages have nothing to fill in, and the first format made is slow to load its locale.
  const wording = messages[language][key];
  if (wording !== undefined && !/[{']/.test(wording)) return wording;
  return String(messageFormat(language, key).format(params));
}
