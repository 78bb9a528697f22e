// Reads stats and rules for many cards at once, asking the engine only where some effect is at work.
import type { Game } from '#main/engine/core/game.ts';
import type { Query } from '#main/engine/core/query-names.ts';
import { isOnTable } from '#main/engine/core/zones.ts';

/** False only if no card could answer the query with anything but its printed value. */
export function isAtWork(g: Game, query: Query): boolean {
  for (const modifier of g.state.modifiers) if (modifier.query === query) return true;
  const bindings = g.index.rules.get(query);
  if (!bindings) return false;
  for (const { card, ability } of bindings) {
    if (!card || ability.from || ability.lingers || isOnTable(card)) return true;
  }
  return false;
}
