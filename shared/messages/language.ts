export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Text that comes with a card or a scenario rather than from the message files. */
export type Localized = Record<Language, string>;

/** Our language for a system locale such as "fr-CA". */
export function languageFor(locale: string): Language {
  return LANGUAGES.find((language) => locale.toLowerCase().startsWith(language)) ?? 'en';
}
