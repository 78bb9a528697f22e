// What questing is worth, and whom to commit.
import {
  committedStrength,
  currentQuest,
  isA,
  stagingThreat,
  statOf,
} from '#main/engine/core/facts.ts';
import type { Game } from '#main/engine/core/game.ts';
import { holds } from '#main/engine/core/queries.ts';
import { playerOrder } from '#main/engine/core/seats.ts';
import type { CardState, SeatId } from '#main/engine/core/state.ts';
import { attachmentsOf, cardsIn } from '#main/engine/core/zones.ts';
import { stagingTurns } from '#main/engine/round/questing.ts';
import {
  damageCost,
  planCombat,
  strongestFirst,
  type Departure,
  type Fighter,
  type Foe,
} from './combat.ts';
import { expectStaging, type Staging } from './encounter.ts';
import { escortOf } from './escorts.ts';
import { expectedFoe, fighterOf, foeOf, menaceOf } from './figures.ts';
import { goalWorth, isStageTo } from './goals.ts';
import { mostFirst } from './most-first.ts';
import type { Position } from './position.ts';
import { profileOf } from './profile.ts';
import { recruitsOf } from './recruits.ts';
import { WEIGHTS } from './weights.ts';

export const pointsLeft = (g: Game, card: CardState): number =>
  Math.max(0, statOf(g, card, 'questPoints') - card.progress);

/** Enough on the table to take on a harder stage, or too little time to wait for more. */
function isPrepared({ g, fighters }: Position): boolean {
  const seats = playerOrder(g);
  // Fury counts many times over: a side that spends its allies gains little by waiting.
  const strength = fighters.reduce(
    (sum, each) => sum + Math.max(each.willpower, each.attack) + WEIGHTS.burst * each.fury,
    0,
  );
  const threat = Math.max(...seats.map((seat) => g.seat(seat).threat));
  return strength / seats.length + threat >= WEIGHTS.prepared || threat >= 40;
}

type Outlook = (margin: number) => number;

/** What the area's quest is worth for each margin of willpower over threat. */
export function questOutlook(position: Position, area: number): Outlook {
  const { g } = position;
  const [active] = cardsIn(g, 'active', area);
  const stage = currentQuest(g, area);
  const shield = active ? pointsLeft(g, active) : 0;
  const needed = isStageTo(g, 'pressAt') ? Infinity : stage ? pointsLeft(g, stage) : 0;
  let clearing = active ? 0.5 + Math.max(0, goalWorth(g, active)) : 0;
  if (active) {
    const waiting = cardsIn(g, 'staging', area).filter((card) => isA(g, card, 'location'));
    clearing += WEIGHTS.clearing * Math.max(0, ...waiting.map((card) => statOf(g, card, 'threat')));
  }
  const isUrgent = needed === Infinity || (stage?.time ?? 0) > 0;
  let [rate, finish] = [WEIGHTS.progress * (isUrgent ? 2 : 1), 0];
  if (stage && needed > 0 && !holds(g, 'cannot.beDefeated', stage))
    finish = g.state.zones.questDeck.length === 0 ? WEIGHTS.game / 4 : 1;
  if (isStageTo(g, 'prepareAt') && !isPrepared(position))
    [rate, finish] = [rate * WEIGHTS.linger, -WEIGHTS.early];

  const seats = playerOrder(g, area);
  const failures: number[] = [];
  const failing = (by: number): number =>
    (failures[by] ??= seats.reduce((sum, seat) => sum + position.threatCost(seat, by), 0));
  // As threat runs out, so do the rounds in which progress can be made.
  rate *= Math.sqrt(Math.max(1, Math.min(9, failing(1) / seats.length / WEIGHTS.threat - 2)));
  return (margin) => {
    if (margin < 0) return -WEIGHTS.failure * failing(-margin);
    if (margin < shield) return margin * (WEIGHTS.progress + clearing / shield / 3);
    const onStage = Math.min(margin - shield, needed);
    return (
      shield * WEIGHTS.progress + clearing + onStage * rate + (onStage === needed ? finish : 0)
    );
  };
}

/** What the quest comes to as things stand, in every area. */
export function questWorth(position: Position): number {
  const { g } = position;
  let worth = 0;
  for (let area = 0; area < g.state.areas.length; area++)
    worth += questOutlook(position, area)(committedStrength(g, area) - stagingThreat(g, area));
  return worth;
}

/** What this round's staging may bring to the seat's area. */
function stagingAhead(g: Game, seat: SeatId): Staging {
  const { area } = g.seat(seat);
  const reach = holds(g, 'skip.engagementChecks', null, seat)
    ? -1
    : Math.max(...playerOrder(g, area).map((id) => g.seat(id).threat));
  return expectStaging(g, stagingTurns(g, area).length, reach);
}

const onAverage = ({ threat }: Staging, outlook: Outlook, margin: number): number =>
  threat.reduce((sum, p, added) => (p > 0 ? sum + p * outlook(margin - added) : sum), 0);

/** What more willpower is worth once everyone has committed, and before staging. */
export function reinforcementWorth(position: Position, seat: SeatId, willpower: number): number {
  const { g } = position;
  const { area } = g.seat(seat);
  const [staging, outlook] = [stagingAhead(g, seat), questOutlook(position, area)];
  const margin = committedStrength(g, area) - stagingThreat(g, area);
  return onAverage(staging, outlook, margin + willpower) - onAverage(staging, outlook, margin);
}

/** What engaging by choice is worth, apart from this round's combat and the enemy's own text. */
export function engagingWorth(g: Game, enemy: CardState, foe: Foe): number {
  const goal = goalWorth(g, enemy);
  const threat = WEIGHTS.staged * statOf(g, enemy, 'threat');
  return threat - WEIGHTS.engaging * menaceOf(foe.attack) + (goal > 0 ? goal / 4 : goal);
}

function readiesAgain(g: Game, card: CardState): boolean {
  return (
    holds(g, 'may.commitReady', card) ||
    (profileOf(g.def(card)).readies && card.resources > 0) ||
    attachmentsOf(g, card).some((each) => !each.exhausted && profileOf(g.def(each)).readies)
  );
}

/** The line-ups that combat may bring, each with its chance. */
function lineUps(position: Position, seats: SeatId[], staging: Staging) {
  const { enemies, attack, defense, hp } = staging;
  const whole = Math.floor(enemies);
  const withMore = (count: number): Foe[] => {
    const foes = position.foes.filter((foe) => foe.seat !== null || position.hasRaiders);
    for (let n = 0; n < count; n++)
      foes.push(expectedFoe(seats[n % seats.length] ?? 0, attack, defense, hp));
    return strongestFirst(foes);
  };
  return {
    fewer: withMore(whole),
    more: withMore(whole + 1),
    chance: Math.min(1, (enemies - whole) * WEIGHTS.wariness),
  };
}

/** What the combat to come gains by a character's leaving play before it. */
export function departureWorth(position: Position, seat: SeatId, departure: Departure): number {
  const { g, fighters } = position;
  if (!departure.rallies && !fighters.some(({ fury }) => fury > 0)) return 0;
  const { fewer, more, chance } = lineUps(
    position,
    playerOrder(g, g.seat(seat).area),
    stagingAhead(g, seat),
  );
  const gain = (foes: Foe[]): number =>
    planCombat(fighters, foes, departure) - planCombat(fighters, foes);
  return (1 - chance) * gain(fewer) + chance * gain(more);
}

/** The staged enemy most worth engaging by choice, as it would then be. */
function quarryOf({ g, foes }: Position, seat: SeatId): { foe: Foe; worth: number } | undefined {
  let best: { foe: Foe; worth: number } | undefined;
  for (const { card, seat: facing } of foes) {
    if (!card || facing !== null || holds(g, 'cannot.beOptionallyEngaged', card, seat)) continue;
    const foe = foeOf(g, card, seat);
    const worth = engagingWorth(g, card, foe);
    if (!best || worth + foe.bounty > best.worth + best.foe.bounty) best = { foe, worth };
  }
  return best;
}

/**
 * Splits the ready characters between the quest and the combat to come. Those of the seats that
 * commit later are planned too, so that two hands quest as one.
 */
export function chooseQuesters(position: Position, seat: SeatId): CardState[] {
  const { g, fighters } = position;
  const { area } = g.seat(seat);
  const seats = playerOrder(g, area);
  const staging = stagingAhead(g, seat);
  const outlook = questOutlook(position, area);
  const { fewer, more, chance } = lineUps(position, seats, staging);
  const quarry = quarryOf(position, seat);
  const hunt = quarry && strongestFirst([...fewer, quarry.foe]);

  const toCome = g.state.turns.filter((id) => seats.includes(id));
  let escorted: { host: Fighter; escort: Departure } | undefined;
  const recruits: { host: Fighter; recruit: Fighter }[] = [];
  const able = fighters
    .filter((each) => each.isReady && toCome.includes(each.seat))
    .filter(({ card }) => !card.committed && !holds(g, 'cannot.commit', card))
    .map((fighter) => {
      const escort = escortOf(position, fighter);
      if (escort) escorted ??= { host: fighter, escort };
      fighter.willpower += escort?.willpower ?? 0;
      let gain = WEIGHTS.onCommit * profileOf(g.def(fighter.card)).onCommit + (escort?.gain ?? 0);
      const [recruit] = recruitsOf(position, fighter.card);
      if (recruit && fighter.hp > 1) {
        recruits.push({ host: fighter, recruit: fighterOf(g, recruit, fighter.seat) });
        gain += WEIGHTS.recruit;
      }
      const risk = ({ cards, damage }: Staging['woundsEach']): number =>
        WEIGHTS.exposure * cards * damageCost(fighter, damage);
      const asVictim = WEIGHTS.victim * risk(staging.woundsOne);
      return {
        fighter,
        leads: escort !== undefined || recruit !== undefined,
        bonus: gain - risk(staging.woundsEach),
        asVictim,
      };
    })
    .filter(({ fighter, bonus }) => fighter.willpower > 0 || bonus > 0);
  const tireless = able.filter(({ fighter }) => readiesAgain(g, fighter.card));
  const open = able.filter((each) => !tireless.includes(each));
  const keenness = ({ willpower, attack, defense, spare }: Fighter): number =>
    willpower / (0.5 + Math.max(attack, defense, 2 * spare));
  mostFirst(open, ({ fighter, leads }) => keenness(fighter) + (leads ? 100 : 0));

  const base = tireless.reduce(
    (sum, { fighter }) => sum + fighter.willpower,
    committedStrength(g, area) - stagingThreat(g, area),
  );
  // A wound that is dealt to a chosen quester goes to the one who can best bear it.
  const firstVictim = Math.min(...tireless.map(({ asVictim }) => asVictim));
  for (const { recruit } of recruits) fighters.push(recruit);
  // Nobody is recruited unless the quest succeeds.
  const spurred: Outlook =
    recruits.length > 0 ? (margin) => outlook(margin) + (margin > 0 ? WEIGHTS.spur : 0) : outlook;
  const byMargin: number[] = [];
  const questing = (): number => {
    let [added, worth, victim] = [0, 0, firstVictim];
    for (const { fighter, bonus, asVictim } of open) {
      if (fighter.isReady) continue;
      victim = Math.min(victim, asVictim);
      added += fighter.willpower;
      worth += bonus;
    }
    if (victim < Infinity) worth -= victim;
    return worth + (byMargin[added] ??= onAverage(staging, spurred, base + added));
  };
  const fighting = (): number => {
    for (const { host, recruit } of recruits) recruit.isReady = !host.isReady;
    const departed = escorted?.host.isReady ? undefined : escorted?.escort;
    let quiet = planCombat(fighters, fewer, departed);
    if (hunt && quarry.worth + quarry.foe.bounty > 0)
      quiet = Math.max(quiet, planCombat(fighters, hunt, departed) + quarry.worth);
    const busy = chance > 0 ? planCombat(fighters, more, departed) : 0;
    return (1 - chance) * quiet + chance * busy;
  };

  // The best number of the keenest, and then any single change that is better still. Combat gains
  // nothing by one more questing, which rules out many a split before its combat is planned.
  const allFighting = fighting();
  let [best, bestFighting, count] = [questing() + allFighting, allFighting, 0];
  const isBetter = (mostFighting: number): boolean => {
    const quest = questing();
    if (quest + mostFighting <= best) return false;
    const fight = (lastFighting = fighting());
    if (quest + fight <= best) return false;
    [best, bestFighting] = [quest + fight, fight];
    return true;
  };
  let lastFighting = allFighting;
  open.forEach(({ fighter, leads }, at) => {
    fighter.isReady = false;
    if (isBetter(leads ? Infinity : lastFighting)) count = at + 1;
  });
  open.forEach(({ fighter }, at) => (fighter.isReady = at >= count));
  const hasLeader = open.some(({ leads }) => leads);
  let isChanged = false;
  open.forEach(({ fighter }, at) => {
    const isTried = !isChanged && (at === count || at === count - 1);
    if (isTried) return;
    fighter.isReady = !fighter.isReady;
    if (isBetter(hasLeader ? Infinity : fighter.isReady ? allFighting : bestFighting))
      isChanged = true;
    else fighter.isReady = !fighter.isReady;
  });
  return [...tireless, ...open.filter(({ fighter }) => !fighter.isReady)]
    .map(({ fighter }) => fighter)
    .filter((fighter) => fighter.seat === seat)
    .map(({ card }) => card);
}
