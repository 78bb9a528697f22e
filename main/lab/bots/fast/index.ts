// The heuristic player. It knows no card: only facts, intents, outlines and the scenario's hints.
import { chosenCards } from '#main/engine/core/ask.ts';
import type { Answer, Decision, Option } from '#main/engine/core/decision.ts';
import type { Game } from '#main/engine/core/game.ts';
import type { CardState } from '#main/engine/core/state.ts';
import type { Bot } from '../bot.ts';
import { chooseAttackers, chooseTarget } from './attacks.ts';
import { nuisanceOf } from './changes.ts';
import { damageCost } from './combat.ts';
import { Hand } from './hand.ts';
import { chooseHiders } from './hiding.ts';
import { mostFirst } from './most-first.ts';
import { optionWorth } from './options.ts';
import { Position } from './position.ts';
import { chooseQuesters } from './quest.ts';
import { isTimely } from './timing.ts';

/** Less than this is not worth doing. */
const TRIFLE = 0.05;
/** So far from worth doing that a play or two will not change it. */
const HOPELESS = -0.3;
/** However good an ability looks, so that a legal loop ends. */
const MOST_USES_IN_A_ROUND = 6;

export interface Rated {
  option: Option;
  worth: number;
}

/** The options that the bot would consider, the best first. */
export function rateOptions(
  g: Game,
  decision: Decision,
  isOpen?: (option: Option) => boolean,
): Rated[] {
  const { window, options } = decision;
  const position = new Position(g, options);
  const rated: Rated[] = [];
  for (const option of options) {
    if (window && option.ability && !isTimely(option.ability, window)) continue;
    if (isOpen && !isOpen(option)) continue;
    rated.push({ option, worth: optionWorth(position, decision, option) });
  }
  return mostFirst(rated, ({ worth }) => worth);
}

function best(rated: readonly Rated[], { min, max, ask }: Decision): Answer {
  // Several defenders are planned no better than the best one.
  const most = ask === 'prompt.defend' ? 1 : max;
  return rated
    .filter(({ worth }, at) => at < min || (at < most && worth > TRIFLE))
    .map(({ option }) => option.id);
}

function naming({ options }: Decision, cards: readonly CardState[]): Answer {
  const ids: string[] = [];
  for (const card of cards) {
    const option = options.find((each) => each.card === card);
    if (option) ids.push(option.id);
  }
  return ids;
}

function arrange(g: Game, decision: Decision): Answer {
  const worth = (card: CardState): number =>
    card.owner === null ? -nuisanceOf(g.def(card)) : new Hand(g, card.owner).worthOf(card);
  return naming(
    decision,
    chosenCards(decision.options).sort((a, b) => worth(b) - worth(a)),
  );
}

/** A point at a time, each where it costs least. */
function spreadDamage(g: Game, { options, min }: Decision): Answer {
  const position = new Position(g);
  const rooms = options.map(({ id, card, value = 0 }) => ({
    id,
    left: value,
    fighter: card && position.fighter(card),
  }));
  const cost = ({ left, fighter }: (typeof rooms)[number]): number =>
    left === 0 ? Infinity : fighter ? damageCost(fighter, 1) : 0;
  return Array.from({ length: min }, () => {
    const room = rooms.reduce((least, each) => (cost(each) < cost(least) ? each : least));
    room.left--;
    if (room.fighter) room.fighter.wounds++;
    return room.id;
  });
}

function planned(g: Game, decision: Decision): Answer | undefined {
  const { kind, ask, seat, options, min, distinct, proposal } = decision;
  if (options.length === 0) return [];
  if (kind === 'action' || kind === 'response') return undefined;
  if (kind === 'order') return options.slice(0, 1).map(({ id }) => id);
  if (kind === 'arrange') return arrange(g, decision);
  if (kind === 'pay' && decision.intent?.kind === 'damage') return spreadDamage(g, decision);
  if (kind === 'pay')
    return distinct || ask !== 'prompt.pay'
      ? proposal
      : naming(decision, new Hand(g, seat).choosePayers(chosenCards(options), min));
  switch (ask) {
    case 'prompt.mulligan':
      return [new Hand(g, seat).isWorthKeeping() ? 'yes' : 'no'];
    case 'prompt.commit': {
      const answer = naming(decision, chooseQuesters(new Position(g), seat)).slice(0, decision.max);
      if (answer.length >= min) return answer;
      const rest = options.map(({ id }) => id).filter((id) => !answer.includes(id));
      return [...answer, ...rest.slice(0, min - answer.length)];
    }
    case 'prompt.hide':
      return naming(decision, chooseHiders(g, decision));
    case 'prompt.attackTarget':
      return naming(decision, chooseTarget(new Position(g), decision));
    case 'prompt.attackers':
    case 'prompt.join':
      return naming(decision, chooseAttackers(new Position(g), decision));
    default:
      return undefined;
  }
}

export function fastBot(): Bot {
  const uses = new Map<string, number>();
  /** Actions found wanting in this round's planning, which are not weighed after every play. */
  const shelved = new Set<string>();
  let round = 0;
  const bot: Bot = (decision, g) => {
    const answer = planned(g, decision);
    if (answer) return answer;
    if (decision.kind !== 'action' && decision.kind !== 'response')
      return best(rateOptions(g, decision), decision);
    if (round !== g.state.round) {
      uses.clear();
      shelved.clear();
      round = g.state.round;
    }
    const isPlanning = decision.window === 'planning';
    const rated = rateOptions(
      g,
      decision,
      ({ id }) => (uses.get(id) ?? 0) < MOST_USES_IN_A_ROUND && !(isPlanning && shelved.has(id)),
    );
    for (const { option, worth } of rated)
      if (isPlanning && option.ability && worth < HOPELESS) shelved.add(option.id);
    const chosen = best(rated, decision);
    for (const id of chosen) uses.set(id, (uses.get(id) ?? 0) + 1);
    return chosen;
  };
  bot.heeds = isTimely;
  return bot;
}
