import type { Ability } from '#main/engine/core/ability.ts';
import type { Registry } from '#main/engine/core/content.ts';
import { newState, type GameSetup } from '#main/engine/round/setup.ts';

const labelsOf = (ability: Ability): string[] => [
  ability.label,
  ...(('effect' in ability && ability.effect.labels) || []),
];

/**
 * The registry without the keywords that cannot come up, whose rules would be asked about every
 * card at every turn. A keyword stays if a card of the game has it, or a label names it.
 */
export function leanRegistry(registry: Registry, setup: GameSetup): Registry {
  const cards = newState(setup, registry).cards.flatMap(({ def }) => registry.cards.get(def) ?? []);
  const text = [registry.scenarios.get(setup.scenario), ...cards]
    .flatMap((owner) => owner?.abilities.flatMap(labelsOf) ?? [])
    .join('\n')
    .toLowerCase();
  const keywords = registry.keywords.filter(
    ({ name }) => text.includes(name.toLowerCase()) || cards.some((card) => name in card.keywords),
  );
  return { ...registry, keywords };
}
