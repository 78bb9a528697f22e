import type { WindowId } from '#shared/game/round.ts';
import type {
  Ability,
  ActionAbility,
  CalledAbility,
  ConstantAbility,
  Rule,
  Trigger,
  TriggeredAbility,
} from './ability.ts';
import type { EventType } from './events.ts';
import type { Query } from './query-names.ts';
import type { CardState } from './state.ts';

/** One copy's ability. That of a keyword or a scenario has no card. */
export interface Binding<Kind extends Ability = Ability> {
  card: CardState | null;
  ability: Kind;
}

export interface RuleBinding extends Binding<Ability<ConstantAbility>> {
  rule: Rule;
}

export type TriggerBinding = Binding<Ability<TriggeredAbility>>;

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/**
 * Every ability in the game by what it listens to, wherever its card is. Whether one is active is
 * checked on use, so cards move without the index changing.
 */
export class AbilityIndex {
  readonly rules = new Map<Query, RuleBinding[]>();
  readonly replacements = new Map<EventType, TriggerBinding[]>();
  readonly reactions = new Map<EventType, TriggerBinding[]>();
  readonly actions: { card: CardState; ability: Ability<ActionAbility> }[] = [];
  readonly watchers: Binding<Ability<CalledAbility>>[] = [];
  private readonly heeded = new Map<WindowId, AbilityIndex['actions']>();

  add(card: CardState | null, abilities: readonly Ability[]): void {
    for (const ability of abilities) {
      if (ability.kind === 'constant') {
        for (const rule of ability.rules) append(this.rules, rule.query, { card, ability, rule });
      } else if (ability.kind === 'triggered') {
        append(this.listeners(ability.on), ability.on.event, { card, ability });
      } else if (ability.kind === 'action' && card) {
        this.actions.push({ card, ability });
      } else if (ability.kind === 'asSoonAs') {
        this.watchers.push({ card, ability });
      }
    }
  }

  /** The actions that are looked into in a window: all, unless a bot `heeds` only some. */
  actionsIn(
    window: WindowId,
    heeds?: (ability: Ability, window: WindowId) => boolean,
  ): AbilityIndex['actions'] {
    if (!heeds) return this.actions;
    let actions = this.heeded.get(window);
    if (!actions)
      this.heeded.set(
        window,
        (actions = this.actions.filter(({ ability }) => heeds(ability, window))),
      );
    return actions;
  }

  private listeners(trigger: Trigger): Map<EventType, TriggerBinding[]> {
    return trigger.timing === 'would' ? this.replacements : this.reactions;
  }
}
