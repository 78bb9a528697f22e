import type { DeckChoice } from '#shared/game/lobby.ts';
import { nameOf, say } from '../app/i18n.ts';

/** A deck in a list to choose from: its name, and its heroes unless it is named after them. */
export function deckOption({ name, heroes }: DeckChoice): string {
  const [title, names] = [say(name), heroes.map(nameOf)];
  return names.every((hero) => title.includes(hero)) ? title : `${title} · ${names.join(', ')}`;
}
