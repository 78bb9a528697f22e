// The content of one setup, cut down and laid out for playing it thousands of times.
import type { Ability, Effect, Rule } from '#main/engine/core/ability.ts';
import type { CardDef, KeywordDef, Registry } from '#main/engine/core/content.ts';
import { newState, type GameSetup } from '#main/engine/round/setup.ts';

function rulesOfEffect({ outline }: Effect): readonly Rule[] {
  if (!outline) return [];
  if (outline.form === 'lasting') return outline.rules;
  const parts = [
    ...('parts' in outline ? outline.parts : []),
    'effect' in outline ? outline.effect : undefined,
    'otherwise' in outline ? outline.otherwise : undefined,
  ];
  return parts.flatMap((part) => (part ? rulesOfEffect(part) : []));
}

function rulesOf(ability: Ability): readonly Rule[] {
  if (ability.kind === 'attach') return [];
  return ability.kind === 'constant' ? ability.rules : rulesOfEffect(ability.effect);
}

/** Those that a card has or can give. Any other's rules would be asked about at every turn in vain. */
export function keywordsAmong(
  { keywords }: Registry,
  cards: readonly CardDef[],
  abilities: readonly Ability[],
): KeywordDef[] {
  const given = abilities.flatMap(rulesOf).filter(({ query }) => query === 'keyword');
  return keywords.filter(
    ({ name }) =>
      cards.some((card) => name in card.keywords) || given.some(({ detail }) => detail === name),
  );
}

/**
 * Copies objects so that each has every field, in one order. V8 reads a field several times faster
 * where all the objects that it meets are laid out alike.
 */
function alike<Item extends object>(items: readonly Item[]): (item: Item) => Item {
  const fields = [...new Set(items.flatMap((item) => Object.keys(item)))].sort() as (keyof Item)[];
  // The copy has all of the item's fields, and others that are undefined.
  return (item) => Object.fromEntries(fields.map((field) => [field, item[field]])) as Item;
}

function leanAbilities(
  all: readonly Ability[],
): <Owner extends Pick<CardDef, 'abilities'>>(owner: Owner) => Owner {
  const ability = alike(all);
  const rule = alike(all.flatMap((each) => (each.kind === 'constant' ? each.rules : [])));
  const effect = alike(all.flatMap((each) => ('effect' in each ? each.effect : [])));
  const lean = (each: Ability): Ability => {
    if (each.kind === 'attach') return ability(each);
    return each.kind === 'constant'
      ? ability({ ...each, rules: each.rules.map(rule) })
      : ability({ ...each, effect: effect(each.effect) });
  };
  return (owner) => ({ ...owner, abilities: owner.abilities.map(lean) });
}

const leanCopies = new WeakMap<Registry, Registry>();

function laidOutAlike(registry: Registry): Registry {
  const { cards, scenarios, keywords } = registry;
  const owners = [...cards.values(), ...scenarios.values(), ...keywords];
  const withAbilities = leanAbilities(owners.flatMap(({ abilities }) => abilities));
  const card = alike([...cards.values()]);
  return {
    ...registry,
    cards: new Map([...cards].map(([id, def]) => [id, card(withAbilities(def))])),
    scenarios: new Map([...scenarios].map(([key, each]) => [key, withAbilities(each)])),
    keywords: keywords.map(withAbilities),
  };
}

/** It plays the setup's games exactly as `whole` does. */
export function leanRegistry(whole: Registry, setup: GameSetup): Registry {
  const registry = leanCopies.get(whole) ?? laidOutAlike(whole);
  leanCopies.set(whole, registry);
  const cards = newState(setup, registry).cards.flatMap(({ def }) => registry.cards.get(def) ?? []);
  const abilities = [registry.scenarios.get(setup.scenario), ...cards].flatMap(
    (owner) => owner?.abilities ?? [],
  );
  return { ...registry, keywords: keywordsAmong(registry, cards, abilities) };
}
