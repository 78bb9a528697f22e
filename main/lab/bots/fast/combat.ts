// Plans a round of combat on plain numbers: who defends, who attacks, and what that comes to.
import type { CardState, SeatId } from '#main/engine/core/state.ts';
import { mostFirst } from './most-first.ts';
import { WEIGHTS } from './weights.ts';

/** A character, as far as its leaving play matters. */
export interface Departure {
  card: CardState;
  /** The characters who then ready. */
  rallies: readonly CardState[] | undefined;
}

export interface Fighter extends Departure {
  seat: SeatId;
  isHero: boolean;
  willpower: number;
  /** 0 if it cannot attack. */
  attack: number;
  defense: number;
  hp: number;
  /** What its loss would cost. */
  worth: number;
  /** What it could exhaust for if nothing else needed it. */
  spare: number;
  /** The attack that it gains once any character has left play. */
  fury: number;
  canDefend: boolean;
  isSentinel: boolean;
  isRanged: boolean;
  raids: boolean;
  isReady: boolean;
  /** Scratch space of the plan being made. */
  isBusy: boolean;
  force: number;
  wounds: number;
}

export interface Foe {
  /** Absent for one that is only expected. */
  card: CardState | undefined;
  /** `null` in the staging area. */
  seat: SeatId | null;
  attack: number;
  defense: number;
  hp: number;
  /** What destroying it is worth. */
  bounty: number;
  /** What a point of damage beyond its victim's hit points costs. */
  trample: number;
  willAttack: boolean;
  canBeAttacked: boolean;
  /** What the last plan made of it. */
  defender: Fighter | undefined;
  isDealtWith: boolean;
}

const HALVING = Float64Array.from({ length: 9 }, (_, hp) => 1 / 2 ** (hp - 1));

const perilAt = (hp: number): number =>
  hp <= 0 ? 1 : hp > 8 ? 0 : WEIGHTS.peril * (HALVING[hp] ?? 0);

export function damageCost({ hp, wounds, worth, isHero }: Fighter, damage: number): number {
  if (damage <= 0) return 0;
  const left = hp - wounds;
  if (left <= 0) return worth;
  return (
    worth * (perilAt(left - damage) - perilAt(left)) + damage * (isHero ? WEIGHTS.heroWound : 0.02)
  );
}

/** The cost of an attack whose shadow card is still face down. */
export function blowCost(foe: Foe, victim: Fighter, damage: number, isDefended: boolean): number {
  const surplus = foe.trample * Math.max(0, damage - victim.hp + victim.wounds);
  const plain = damageCost(victim, damage);
  const one = damageCost(victim, damage + 1);
  if (isDefended) return 0.78 * plain + 0.22 * one + surplus;
  const three = damageCost(victim, damage + 3);
  return 0.78 * plain + 0.1 * one + 0.12 * three + surplus + WEIGHTS.undefended;
}

export function woundWorth({ hp, bounty }: Foe, damage: number): number {
  if (damage <= 0) return 0;
  return damage >= hp ? bounty : (bounty * WEIGHTS.wound * damage) / hp;
}

/** The hero who would best bear an undefended attack. */
export function bestVictim(fighters: readonly Fighter[], foe: Foe): Fighter | undefined {
  let victim: Fighter | undefined;
  let least = Infinity;
  for (const fighter of fighters) {
    if (!fighter.isHero || fighter.seat !== foe.seat) continue;
    const cost = blowCost(foe, fighter, foe.attack, false);
    if (cost >= least) continue;
    victim = fighter;
    least = cost;
  }
  return victim;
}

function depart(fighters: readonly Fighter[], { card, rallies }: Departure): void {
  for (const fighter of fighters) {
    if (fighter.card === card) continue;
    fighter.force = fighter.attack + fighter.fury;
    if (rallies?.includes(fighter.card) && fighter.wounds < fighter.hp) fighter.isBusy = false;
  }
}

/** The attack that the others would gain if this one fell. */
function vengeanceFor(fighters: readonly Fighter[], fallen: Fighter): number {
  let gain = 0;
  for (const { card, isBusy, attack, fury, force } of fighters) {
    if (card === fallen.card) continue;
    if (!isBusy) gain += attack + fury - force;
    else if (fallen.rallies?.includes(card)) gain += attack + fury;
  }
  return gain;
}

/** `keenness` is what a point of attack is thought worth, should its owner not defend. */
function defend(fighters: readonly Fighter[], foe: Foe, keenness: number): number {
  let victim = bestVictim(fighters, foe);
  let cost = victim ? blowCost(foe, victim, foe.attack, false) : 0;
  let least = cost;
  foe.defender = undefined;
  for (const fighter of fighters) {
    if (fighter.isBusy || !fighter.canDefend) continue;
    if (fighter.seat !== foe.seat && !fighter.isSentinel) continue;
    let forgone = Math.max(fighter.force * keenness, fighter.spare);
    if (foe.attack - fighter.defense >= fighter.hp - fighter.wounds)
      forgone -= keenness * vengeanceFor(fighters, fighter);
    if (forgone >= least) continue;
    const blow = blowCost(foe, fighter, foe.attack - fighter.defense, true);
    const all = blow + forgone;
    if (all >= least) continue;
    least = all;
    cost = blow;
    victim = foe.defender = fighter;
  }
  if (foe.defender) foe.defender.isBusy = true;
  if (victim) victim.wounds += Math.max(0, foe.attack - (foe.defender?.defense ?? 0));
  if (victim && victim.wounds >= victim.hp) depart(fighters, victim);
  return cost;
}

function canStrike(fighter: Fighter, foe: Foe): boolean {
  if (fighter.isBusy || fighter.force === 0) return false;
  return foe.seat === null ? fighter.raids : fighter.seat === foe.seat || fighter.isRanged;
}

function forceAgainst(fighters: readonly Fighter[], foe: Foe): number {
  let force = 0;
  for (const fighter of fighters) if (canStrike(fighter, foe)) force += fighter.force;
  return force;
}

/** Takes the weakest fighter who is enough, or else the strongest, until `needed` is reached. */
export function muster(
  fighters: readonly Fighter[],
  foe: Foe,
  needed: number,
  taken?: Fighter[],
): void {
  for (let left = needed; left > 0;) {
    let best: Fighter | undefined;
    let bestFit = -Infinity;
    for (const fighter of fighters) {
      if (!canStrike(fighter, foe)) continue;
      const fit = (fighter.force >= left ? 100 - fighter.force : fighter.force) - 2 * fighter.spare;
      if (fit <= bestFit) continue;
      best = fighter;
      bestFit = fit;
    }
    if (!best) return;
    best.isBusy = true;
    taken?.push(best);
    left -= best.force;
  }
}

/** The enemy on which the free fighters' attack earns most for each point. */
export function bestTarget(fighters: readonly Fighter[], foes: readonly Foe[]): Foe | undefined {
  let target: Foe | undefined;
  let best = 0;
  for (const foe of foes) {
    if (foe.isDealtWith) continue;
    const force = Math.min(forceAgainst(fighters, foe), foe.defense + foe.hp);
    const gain = woundWorth(foe, force - foe.defense) / (force + 2);
    if (gain <= best) continue;
    target = foe;
    best = gain;
  }
  return target;
}

export function resetPlan(fighters: readonly Fighter[], foes: readonly Foe[]): void {
  for (const fighter of fighters) {
    fighter.isBusy = !fighter.isReady;
    fighter.force = fighter.attack;
    fighter.wounds = 0;
  }
  for (const foe of foes) foe.isDealtWith = !foe.canBeAttacked;
}

/** What the fighters that a plan left free could do instead. It ends the plan. */
function spareWorth(fighters: readonly Fighter[]): number {
  let worth = 0;
  for (const fighter of fighters) {
    if (!fighter.isBusy) worth += fighter.spare;
    fighter.wounds = 0;
  }
  return worth;
}

/** Each enemy that stays engaged ties up a defender, and so makes the next harder to destroy. */
const crowding = (survivors: number): number => (WEIGHTS.crowd * survivors * (survivors - 1)) / 2;

function planWith(
  fighters: readonly Fighter[],
  foes: readonly Foe[],
  keenness: number,
  departed?: Departure,
): number {
  resetPlan(fighters, foes);
  if (departed) depart(fighters, departed);
  let [worth, survivors] = [0, 0];
  for (const foe of foes) {
    if (foe.willAttack) worth -= defend(fighters, foe, keenness);
    if (foe.seat !== null) survivors++;
  }
  for (let foe = bestTarget(fighters, foes); foe; foe = bestTarget(fighters, foes)) {
    const damage = forceAgainst(fighters, foe) - foe.defense;
    worth += woundWorth(foe, damage);
    if (damage >= foe.hp && foe.seat !== null) survivors--;
    muster(fighters, foe, foe.defense + foe.hp);
    foe.isDealtWith = true;
  }
  return worth + spareWorth(fighters) - crowding(survivors);
}

/** What the rest of this round's combat is worth. `foes` has the strongest first. */
export function planCombat(
  fighters: readonly Fighter[],
  foes: readonly Foe[],
  departed?: Departure,
): number {
  const careful = planWith(fighters, foes, 0.1, departed);
  const usesAnAttacker = foes.some(({ willAttack, defender }) => willAttack && defender?.attack);
  return usesAnAttacker ? Math.max(careful, planWith(fighters, foes, 1.6, departed)) : careful;
}

/** The enemy most worth destroying, of those that the free fighters can destroy. */
export function bestKill(fighters: readonly Fighter[], foes: readonly Foe[]): Foe | undefined {
  return bestTarget(
    fighters,
    foes.filter((foe) => forceAgainst(fighters, foe) >= foe.defense + foe.hp),
  );
}

/** `planCombat`, if the players attack before the enemies do. */
export function planFirstStrike(fighters: readonly Fighter[], foes: readonly Foe[]): number {
  resetPlan(fighters, foes);
  let worth = 0;
  const slain: Foe[] = [];
  for (let foe = bestKill(fighters, foes); foe; foe = bestKill(fighters, foes)) {
    worth += foe.bounty;
    muster(fighters, foe, foe.defense + foe.hp);
    foe.isDealtWith = true;
    slain.push(foe);
  }
  const survivors = foes.filter((foe) => foe.seat !== null && !slain.includes(foe));
  for (const foe of survivors) if (foe.willAttack) worth -= defend(fighters, foe, 0);
  return worth + spareWorth(fighters) - crowding(survivors.length);
}

export const strongestFirst = (foes: Foe[]): Foe[] => mostFirst(foes, ({ attack }) => attack);
