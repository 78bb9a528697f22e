// Characters and enemies, read off the table as the numbers that plans are made with.
import type { Effect } from '#main/engine/core/ability.ts';
import { defenseStrength, questStrength, remainingHitPoints } from '#main/engine/core/facts.ts';
import { statOf } from '#main/engine/core/facts.ts';
import type { Game } from '#main/engine/core/game.ts';
import { holds } from '#main/engine/core/queries.ts';
import { refersTo, type CardState, type SeatId } from '#main/engine/core/state.ts';
import type { Fighter, Foe } from './combat.ts';
import { isAdvised } from './goals.ts';
import { drawWorth } from './hand.ts';
import { blindWorth, bodyWorth, profileOf } from './profile.ts';
import { WEIGHTS } from './weights.ts';

/** A delayed effect that names an ally is taken to be the end of its stay. */
export function isFleeting(g: Game, card: CardState): boolean {
  const { type } = g.def(card);
  return (
    profileOf(g.def(card)).isFleeting ||
    (type === 'ally' &&
      g.state.lingering.some(({ targets }) => targets.some((ref) => refersTo(ref, card))))
  );
}

function spareWorth(g: Game, seat: SeatId, { intents }: Effect): number {
  const [intent] = intents;
  if (!intent) return 0;
  const { play } = g.seat(seat);
  const isBeforeQuest = g.state.phase === 'planning' || g.state.phase === 'quest';
  switch (intent.kind) {
    case 'draw':
      return (intent.amount ?? 1) * drawWorth(g, seat);
    case 'heal':
      return play.some((id) => g.card(id).damage > 1) ? blindWorth(intent) : 0;
    case 'willpower':
      return isBeforeQuest ? play.length * 0.4 : 0;
    case 'resources':
    case 'scry':
    case 'progress':
      return blindWorth(intent);
    default:
      return 0;
  }
}

/** `isSolo` saves asking about help across the table. */
export function fighterOf(g: Game, card: CardState, seat: SeatId, isSolo: boolean): Fighter {
  const def = g.def(card);
  const { abilities, spare } = profileOf(def);
  const isHero = def.type === 'hero';
  const willpower = questStrength(g, card);
  const attack = statOf(g, card, 'attack');
  const defense = defenseStrength(g, card);
  const hp = remainingHitPoints(g, card);
  let worth = bodyWorth(willpower, attack, defense, hp + card.damage) + abilities;
  if (isAdvised(g, 'protect', card)) worth = WEIGHTS.game;
  else if (isHero) worth += WEIGHTS.hero;
  else if (isFleeting(g, card)) worth = 0.3;
  return {
    card,
    seat,
    isHero,
    willpower,
    attack: holds(g, 'cannot.attack', card) ? 0 : attack,
    defense,
    hp,
    worth,
    spare: spare ? spareWorth(g, seat, spare) : 0,
    canDefend: !holds(g, 'cannot.defend', card),
    isSentinel: !isSolo && holds(g, 'may.defendOthers', card),
    isRanged: !isSolo && holds(g, 'may.attackAnyEngaged', card),
    raids: holds(g, 'may.attackStagingAlone', card),
    isReady: !card.exhausted,
    isBusy: false,
    wounds: 0,
  };
}

export function menaceOf(attack: number): number {
  return WEIGHTS.kill + WEIGHTS.killPerAttack * (attack + Math.max(0, attack - 3));
}

export function expectedFoe(seat: SeatId, attack: number, defense: number, hp: number): Foe {
  return {
    card: undefined,
    seat,
    attack,
    defense,
    hp,
    bounty: menaceOf(attack),
    trample: 0,
    willAttack: true,
    canBeAttacked: true,
    defender: undefined,
    isDealtWith: false,
  };
}

/** The enemy as it would be, engaged with `seat` or, with `null`, in the staging area. */
export function foeOf(g: Game, card: CardState, seat: SeatId | null): Foe {
  const attack = statOf(g, card, 'attack');
  const isHeld = holds(g, 'cannot.attack', card);
  let bounty = isHeld ? WEIGHTS.kill : menaceOf(attack);
  if (seat === null) bounty += WEIGHTS.staged * statOf(g, card, 'threat');
  if (isAdvised(g, 'pursue', card)) bounty += WEIGHTS.goal;
  return {
    card,
    seat,
    attack,
    defense: statOf(g, card, 'defense'),
    hp: Math.max(1, remainingHitPoints(g, card)),
    bounty,
    trample: profileOf(g.def(card)).tramples ? WEIGHTS.threat * 1.5 : 0,
    willAttack: seat !== null && !holds(g, 'cannot.attack', card, seat),
    canBeAttacked: !holds(g, 'cannot.beDamaged', card),
    defender: undefined,
    isDealtWith: false,
  };
}
