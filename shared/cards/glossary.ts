import { LANGUAGES, type Language } from '#shared/messages/language.ts';
import { translate } from '#shared/messages/translate.ts';
import { fold } from '#shared/text/fold.ts';
import type { Card } from './card.ts';
import { KEYWORDS, type Keyword } from './keywords.ts';

/** By its name in either language, or failing that by a word of its explanation. In alphabetical order. */
export function findKeywords(query: string, language: Language): Keyword[] {
  const nameOf = (keyword: Keyword, of = language): string => translate(of, `keyword.${keyword}`);
  const has = (text: string): boolean => fold(text).includes(fold(query));
  const named = KEYWORDS.filter((keyword) => LANGUAGES.some((each) => has(nameOf(keyword, each))));
  const found =
    named.length > 0
      ? named
      : KEYWORDS.filter((keyword) => has(translate(language, `explain.${keyword}`)));
  return found.sort((a, b) => nameOf(a).localeCompare(nameOf(b), language));
}

export function cardsWith<Each extends Card>(keyword: Keyword, cards: readonly Each[]): Each[] {
  return cards.filter(
    (card) => !card.fan && [card, card.back].some((face) => face?.keywords[keyword] !== undefined),
  );
}
