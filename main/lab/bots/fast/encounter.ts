// What staging may bring, from the cards that are not yet accounted for. Their order is never read.
import type { Game } from '#main/engine/core/game.ts';
import { isVisible } from '#main/engine/core/zones.ts';
import { hiddenAmong } from '../sample-world.ts';
import type { Profile } from './profile.ts';
import { profileIn, profileOf } from './profiles.ts';

interface Wounding {
  cards: number;
  /** The most that one of them deals. */
  damage: number;
}

export interface Staging {
  /** The chance of each amount of threat being added. */
  threat: number[];
  /** How many enemies are expected to come and engage at once, and their mean stats. */
  enemies: number;
  attack: number;
  defense: number;
  hp: number;
  /** How many cards are expected that wound each quester, and one chosen quester. */
  woundsEach: Wounding;
  woundsOne: Wounding;
}

const MOST_THREAT = 6;
const NO_CHANCES = Array.from(new Float64Array(MOST_THREAT + 1));

function unseenCards(g: Game): Profile[] {
  const { cards, zones } = g.state;
  const isEmpty = zones.encounterDeck.length === 0;
  const unseen: Profile[] = [];
  for (const card of cards) {
    const isUnseen = isEmpty
      ? card.zone === 'encounterDiscard'
      : card.owner === null &&
        card.zone !== 'questDeck' &&
        !isVisible(card) &&
        hiddenAmong(g, card) === 'encounter';
    if (isUnseen)
      unseen.push(card.guise === null ? profileIn(g, card) : profileOf(g.printedDef(card)));
  }
  return unseen;
}

function convolve(a: readonly number[], b: readonly number[]): number[] {
  const sum = new Array<number>(a.length + b.length - 1).fill(0);
  a.forEach((p, i) => b.forEach((q, j) => (sum[i + j] = (sum[i + j] ?? 0) + p * q)));
  return sum;
}

/** `reach` is the highest engagement cost that would engage. */
export function expectStaging(g: Game, reveals: number, reach: number): Staging {
  const staging = {
    threat: [1],
    enemies: 0,
    attack: 0,
    defense: 0,
    hp: 0,
    woundsEach: { cards: 0, damage: 0 },
    woundsOne: { cards: 0, damage: 0 },
  };
  const deck = g.state.zones.encounterDeck;
  let unseen: Profile[] | undefined;
  for (let turn = 1; turn <= reveals; turn++) {
    const next = g.state.cards[deck.at(-turn) ?? -1];
    const pool = next?.known ? [profileIn(g, next)] : (unseen ??= unseenCards(g));
    if (pool.length === 0) continue;
    const chance = 1 / pool.length;
    const threat = NO_CHANCES.slice();
    for (const { menace, wound, pounce, engagesAt, attack, defense, hitPoints } of pool) {
      const added = Math.min(MOST_THREAT, menace);
      threat[added] = (threat[added] ?? 0) + chance;
      if (wound) {
        const wounding = wound.isChosen ? staging.woundsOne : staging.woundsEach;
        wounding.cards += chance;
        wounding.damage = Math.max(wounding.damage, wound.damage);
      }
      if (engagesAt === undefined || engagesAt > reach) continue;
      staging.enemies += chance;
      staging.attack += chance * (attack + pounce);
      staging.defense += chance * defense;
      staging.hp += chance * hitPoints;
    }
    staging.threat = turn === 1 ? threat : convolve(staging.threat, threat);
  }
  const { enemies } = staging;
  if (enemies > 0) {
    staging.attack = Math.round(staging.attack / enemies);
    staging.defense = Math.round(staging.defense / enemies);
    staging.hp = Math.max(1, Math.round(staging.hp / enemies));
  }
  return staging;
}
