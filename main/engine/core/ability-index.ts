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

export interface ActionBinding {
  card: CardState;
  ability: Ability<ActionAbility>;
}

const NONE: readonly never[] = [];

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
  readonly replacements = new Map<EventType, TriggerBinding[]>();
  readonly reactions = new Map<EventType, TriggerBinding[]>();
  readonly actions: ActionBinding[] = [];
  readonly watchers: Binding<Ability<CalledAbility>>[] = [];
  readonly travelCosts: { card: CardState; ability: Ability<CalledAbility> }[] = [];
  private readonly rules = new Map<Query, RuleBinding[]>();
  private readonly heeded = new Map<WindowId, ActionBinding[]>();

  // These are asked about at nearly every moment, and are kept to hand.
  private readonly hitPoints = this.newList('hitPoints');
  private readonly attack = this.newList('attack');
  private readonly defense = this.newList('defense');
  private readonly willpower = this.newList('willpower');
  private readonly threat = this.newList('threat');
  private readonly questPoints = this.newList('questPoints');
  private readonly blank = this.newList('blank');
  private readonly eliminationLevel = this.newList('eliminationLevel');
  private readonly immunity = this.newList('cannot.beAffectedByPlayerCards');
  private readonly following = this.newList('must.followFirstPlayer');

  add(card: CardState | null, abilities: readonly Ability[]): void {
    for (const ability of abilities) {
      if (ability.kind === 'constant') {
        for (const rule of ability.rules) append(this.rules, rule.query, { card, ability, rule });
      } else if (ability.kind === 'triggered') {
        append(this.listeners(ability.on), ability.on.event, { card, ability });
      } else if (ability.kind === 'action' && card) {
        this.actions.push({ card, ability });
      } else if (ability.kind === 'travel' && card) {
        this.travelCosts.push({ card, ability });
      } else if (ability.kind === 'asSoonAs') {
        this.watchers.push({ card, ability });
      }
    }
  }

  rulesOn(query: Query): readonly RuleBinding[] {
    switch (query) {
      case 'hitPoints':
        return this.hitPoints;
      case 'attack':
        return this.attack;
      case 'defense':
        return this.defense;
      case 'willpower':
        return this.willpower;
      case 'threat':
        return this.threat;
      case 'questPoints':
        return this.questPoints;
      case 'blank':
        return this.blank;
      case 'cannot.beAffectedByPlayerCards':
        return this.immunity;
      case 'eliminationLevel':
        return this.eliminationLevel;
      case 'must.followFirstPlayer':
        return this.following;
      default:
        return this.rules.get(query) ?? NONE;
    }
  }

  hasRuleOn(query: Query): boolean {
    return this.rulesOn(query).length > 0;
  }

  /** The actions that are looked into in a window: all, unless a bot `heeds` only some. */
  actionsIn(
    window: WindowId,
    heeds?: (ability: Ability, window: WindowId) => boolean,
  ): readonly ActionBinding[] {
    if (!heeds) return this.actions;
    let actions = this.heeded.get(window);
    if (!actions) {
      this.heeded.set(window, (actions = []));
      for (const action of this.actions) if (heeds(action.ability, window)) actions.push(action);
    }
    return actions;
  }

  private newList(query: Query): readonly RuleBinding[] {
    const list: RuleBinding[] = [];
    this.rules.set(query, list);
    return list;
  }

  private listeners(trigger: Trigger): Map<EventType, TriggerBinding[]> {
    return trigger.timing === 'would' ? this.replacements : this.reactions;
  }
}
