import type { WindowId } from '#shared/game/round.ts';
import type {
  Ability,
  AbilityScript,
  ActionAbility,
  CalledAbility,
  ConstantAbility,
  Rule,
  Trigger,
  TriggeredAbility,
} from './ability.ts';
import type { CardDef, Registry, Scenario } from './content.ts';
import type { EventType } from './events.ts';
import type { Query } from './query-names.ts';

/** One copy's ability. That of a keyword or a scenario has no card. */
export interface Binding<Kind extends Ability = Ability> {
  /** The index of its card. */
  source: number | null;
  ability: Kind;
}

export interface RuleBinding extends Binding<Ability<ConstantAbility>> {
  rule: Rule;
}

export type TriggerBinding = Binding<Ability<TriggeredAbility>>;

interface CardBinding<Script extends AbilityScript> {
  source: number;
  ability: Ability<Script>;
}

export type ActionBinding = CardBinding<ActionAbility>;

/** Whether a bot would ever take the action in the window. */
export type Heeding = (ability: Ability, window: WindowId) => boolean;

const NONE: readonly never[] = [];

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/**
 * Every ability in the game by what it listens to, wherever its card is. Whether one is active is
 * checked on use, so cards move without the index changing, and games of the same cards share it.
 */
export class AbilityIndex {
  readonly scenario: Scenario;
  readonly defs: readonly CardDef[];
  readonly replacements = new Map<EventType, TriggerBinding[]>();
  readonly reactions = new Map<EventType, TriggerBinding[]>();
  readonly actions: ActionBinding[] = [];
  readonly watchers: Binding<Ability<CalledAbility>>[] = [];
  readonly travelCosts: CardBinding<CalledAbility>[] = [];
  private readonly rules = new Map<Query, RuleBinding[]>();
  private readonly heeded = new Map<WindowId, ActionBinding[]>();
  private heeding: Heeding | undefined;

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

  /** `defs` says what each card of the game counts as. */
  constructor({ keywords }: Registry, scenario: Scenario, defs: readonly CardDef[]) {
    this.scenario = scenario;
    this.defs = defs;
    for (const keyword of keywords) this.add(null, keyword.abilities);
    this.add(null, scenario.abilities);
    defs.forEach((def, id) => this.add(id, def.abilities));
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
  actionsIn(window: WindowId, heeds?: Heeding): readonly ActionBinding[] {
    if (!heeds) return this.actions;
    if (heeds !== this.heeding) this.heeded.clear();
    this.heeding = heeds;
    let actions = this.heeded.get(window);
    if (!actions) {
      this.heeded.set(window, (actions = []));
      for (const action of this.actions) if (heeds(action.ability, window)) actions.push(action);
    }
    return actions;
  }

  private add(source: number | null, abilities: readonly Ability[]): void {
    for (const ability of abilities) {
      if (ability.kind === 'constant') {
        for (const rule of ability.rules) append(this.rules, rule.query, { source, ability, rule });
      } else if (ability.kind === 'triggered') {
        append(this.listeners(ability.on), ability.on.event, { source, ability });
      } else if (ability.kind === 'action' && source !== null) {
        this.actions.push({ source, ability });
      } else if (ability.kind === 'travel' && source !== null) {
        this.travelCosts.push({ source, ability });
      } else if (ability.kind === 'asSoonAs') {
        this.watchers.push({ source, ability });
      }
    }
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

const latest = new WeakMap<Registry, AbilityIndex>();

export function indexFor(
  registry: Registry,
  scenario: Scenario,
  defs: readonly CardDef[],
): AbilityIndex {
  let index = latest.get(registry);
  const isSame =
    index?.scenario === scenario &&
    index.defs.length === defs.length &&
    index.defs.every((def, id) => def === defs[id]);
  if (!index || !isSame) latest.set(registry, (index = new AbilityIndex(registry, scenario, defs)));
  return index;
}
