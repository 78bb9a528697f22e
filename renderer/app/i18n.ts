import type { Card } from '#shared/cards/card.ts';
import type { Language, Localized } from '#shared/messages/language.ts';
import type { Message, MessageKey, MessageParams } from '#shared/messages/message.ts';
import { translate } from '#shared/messages/wording.ts';
import { resolveLanguage, settings } from './settings.svelte.ts';

export function language(): Language {
  return resolveLanguage(settings().language);
}

export function t(key: MessageKey, params?: MessageParams): string {
  return translate(language(), key, params);
}

/** Words whatever the main process sent. */
export function say(text: Message | Localized): string {
  return 'key' in text ? t(text.key, text.params) : text[language()];
}

export function nameOf(card: Pick<Card, 'name' | 'frenchName'>): string {
  return (language() === 'fr' && card.frenchName) || card.name;
}
