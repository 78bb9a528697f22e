// What the winners of a duel do to the losers.
import { d3, passes, times, type Dice, type Step } from '../dice/dice.ts';
import { sum } from '../force.ts';
import type { Duellist } from './duel.ts';
import {
  knockDown,
  suffer,
  takeHits,
  woundMount,
  type Body,
  type Damage,
  type Health,
} from './harm.ts';
import { onProfile, passAll, spendMight, type Reroll } from './test.ts';
import { rollToWound } from './wound.ts';

export interface Combatant extends Duellist, Body {
  /** A supporter is not, and cannot be struck. */
  engaged: boolean;
  strength: number;
  /** Without its mount's, for a Rend on it. */
  riderStrength?: number;
  /** 0 for a model that may not strike. */
  attacks: number;
  modifier?: number;
  reroll?: Reroll;
  damage?: Damage;
  twoHanded?: boolean;
  heroicStrength?: boolean;
  backstabber?: boolean;
  /** Wounds against Courage. */
  spectral?: boolean;
  charge?: 'cavalry' | 'monstrous';
  /** Whether its Might may go on anything but the duel. */
  mightAfterDuel?: boolean;
  /** The Might that its Heroic Action has already taken out of `might`. */
  actionCost?: number;
  /** What a model that it hurls will meet. */
  hurl?: { crossed: number; stopped: boolean };
  monster?: boolean;
  courage?: number;
  trapped?: boolean;
  /** The score that a strike needs to get past what it defends. */
  barrier?: number;
  /** The enemy strikes its mount before its rider. */
  mountFirst?: boolean;
}

export interface Loser extends Health {
  /** As lowered by its own Piercing Strike. */
  defence: number;
  stunned?: true;
  /** Its mount was slain, and it rolls for its fall once every strike is made. */
  unhorsed?: true;
  /** Hurled or barged out of the fight. */
  away?: true;
}

/** The state while one winner has its turn. */
interface Turn {
  losers: Loser[];
  might: number;
  /** What Might would make wounds of its failed rolls, the cheapest first. */
  nearMisses: number[];
}

/** A brutal attack is not a strike, so nothing that improves strikes helps it. */
const BARE = { modifier: 0, reroll: undefined, damage: 1, backstabber: false, spectral: false };

/** One winner's turn against the losers, who are struck in the order given. */
export class Striker {
  readonly #model: Combatant;
  readonly #foes: Combatant[];
  readonly #strength: number;

  constructor(model: Combatant, strength: number, foes: Combatant[]) {
    const { manoeuvre } = model;
    const brutal = manoeuvre === 'rend' || manoeuvre === 'hurl';
    this.#model = brutal ? { ...model, ...BARE } : model;
    this.#foes = foes;
    this.#strength = brutal
      ? model.strength
      : onProfile(strength + Number(manoeuvre === 'piercing'));
  }

  act(dice: Dice, losers: Loser[], might: number): Omit<Turn, 'nearMisses'> {
    const turn = dice.through<Turn>({ losers, might, nearMisses: [] }, this.#steps(losers));
    return { losers: turn.losers, might: turn.might };
  }

  #steps(losers: Loser[]): Step<Turn>[] {
    const { attacks, manoeuvre } = this.#model;
    const standing = this.#inReach(losers);
    const [first] = standing;
    // A Hurl or a Barge ends the fight.
    if (attacks === 0 || first === undefined || losers.some(({ away }) => away)) return [];
    const lift: Step<Turn> = (dice, turn) => this.#liftNearMisses(dice, turn);
    switch (manoeuvre) {
      case 'bash':
        return this.#on(standing.filter((at) => !losers[at]?.prone).slice(0, 1), this.#bash);
      case 'stun':
        return this.#on(standing.filter((at) => !losers[at]?.stunned).slice(0, 1), this.#stun);
      case 'hurl': {
        const weaker = standing.filter((at) => (this.#foes[at]?.strength ?? 0) < this.#strength);
        return this.#on(weaker.slice(0, 1), this.#hurl);
      }
      case 'barge':
        return [...this.#on(standing, this.#barge), (dice, turn) => this.#bargeOn(dice, turn)];
      case 'whirl':
        return standing.map((at) => (dice, turn) => this.#strike(dice, turn, at, false));
      case 'rend':
        return [
          ...times<Step<Turn>>(attacks, (d, turn) => this.#strike(d, turn, first, true)),
          lift,
        ];
      default:
        return [...times<Step<Turn>>(attacks, (dice, turn) => this.#attack(dice, turn)), lift];
    }
  }

  #inReach(losers: Loser[]): number[] {
    return losers.flatMap(({ wounds }, at) => (wounds > 0 ? [at] : []));
  }

  #on(places: number[], deed: (dice: Dice, foe: Combatant, loser: Loser) => Loser): Step<Turn>[] {
    return places.map((at) => (dice, turn) => {
      const [foe, loser] = [this.#foes[at], turn.losers[at]];
      if (!foe || !loser) return turn;
      const after = deed.call(this, dice, { ...foe, defence: loser.defence }, loser);
      return { ...turn, losers: turn.losers.with(at, after) };
    });
  }

  /** One Attack, which is two strikes on a trapped model. */
  #attack(dice: Dice, turn: Turn): Turn {
    const [at, ...others] = this.#inReach(turn.losers);
    if (at === undefined) return turn;
    const loser = turn.losers[at];
    const first = this.#strike(dice, turn, at, others.length === 0);
    // Both go on one target, so the second is lost on a mount that the first has slain.
    const spent = first.losers[at]?.unhorsed !== loser?.unhorsed;
    const doubled = (this.#foes[at]?.trapped || loser?.prone) && !spent;
    return doubled ? this.#strike(dice, first, at, others.length === 0) : first;
  }

  /** With `together`, the dice are rolled as one handful, and Might waits until all are seen. */
  #strike(dice: Dice, turn: Turn, at: number, together: boolean): Turn {
    const [foe, loser] = [this.#foes[at], turn.losers[at]];
    if (!foe || !loser || loser.wounds === 0) return turn;
    const { name: who, manoeuvre, backstabber, spectral, reroll, modifier = 0 } = this.#model;
    const barrier = foe.barrier ? [{ purpose: 'inTheWay' as const, who, needs: foe.barrier }] : [];
    const over = passAll(dice, barrier, turn.might);
    if (!over.passed) return turn;

    const onMount = this.#aimsAtMount(foe, loser);
    let defence = onMount ? (foe.mount?.defence ?? 0) : loser.defence;
    if (manoeuvre === 'rend' && !foe.heroicDefence) defence = foe.riderStrength ?? foe.strength;
    else if (spectral) defence = foe.courage ?? defence;
    const cornered = backstabber && (foe.trapped || loser.prone);
    const blow = { who, reroll, strength: this.#strength, modifier: modifier + Number(!!cornered) };
    const guard = { defence, heroicDefence: foe.heroicDefence && !onMount };
    const { short, might } = rollToWound(dice, blow, guard, over.might);

    if (short === null) return might === turn.might ? turn : { ...turn, might };
    if (short === 0 || !together || onMount)
      return this.#land(dice, { ...turn, might: might - spendMight(dice, who, short) }, at);
    const nearMisses = [...turn.nearMisses, short]
      .sort((a, b) => a - b)
      .filter((_, index, all) => sum(all.slice(0, index + 1)) <= might);
    return { ...turn, might, nearMisses };
  }

  #aimsAtMount(foe: Combatant, loser: Loser): boolean {
    const { manoeuvre } = this.#model;
    return !!foe.mountFirst && loser.mount > 0 && manoeuvre !== 'rend' && !this.#model.spectral;
  }

  #land(dice: Dice, turn: Turn, at: number): Turn {
    const [foe, loser] = [this.#foes[at], turn.losers[at]];
    if (!foe || !loser) return turn;
    const hurt = this.#aimsAtMount(foe, loser) ? woundMount : suffer;
    const after = { ...loser, ...hurt(dice, foe, loser, this.#model.damage) };
    if (loser.mount > 0 && after.mount === 0) after.unhorsed = true;
    const nearMisses = after.wounds > 0 ? turn.nearMisses : [];
    return { losers: turn.losers.with(at, after), might: turn.might, nearMisses };
  }

  #liftNearMisses(dice: Dice, turn: Turn): Turn {
    const [at] = this.#inReach(turn.losers);
    const [cost, ...nearMisses] = turn.nearMisses;
    if (at === undefined || cost === undefined || cost > turn.might)
      return { ...turn, nearMisses: [] };
    const might = turn.might - spendMight(dice, this.#model.name, cost);
    return this.#liftNearMisses(dice, this.#land(dice, { ...turn, might, nearMisses }, at));
  }

  #bash(dice: Dice, foe: Combatant, loser: Loser): Loser {
    const { name, twoHanded } = this.#model;
    const felled = dice.part((inner) => {
      const push = inner.d6({ purpose: 'bash', who: name }) + this.#strength + Number(!!twoHanded);
      return push >= inner.d6({ purpose: 'bash', who: foe.name }) + foe.strength;
    });
    return felled ? { ...loser, ...knockDown(dice, foe, loser) } : loser;
  }

  #stun(dice: Dice, foe: Combatant, loser: Loser): Loser {
    const needs = foe.monster ? 6 : 5;
    const stunned = passes(dice, { purpose: 'stun', who: this.#model.name, needs });
    return stunned ? { ...loser, stunned } : loser;
  }

  #hurl(dice: Dice, foe: Combatant, loser: Loser): Loser {
    const { name, hurl = { crossed: 0, stopped: false } } = this.#model;
    const inches = d3(dice, { purpose: 'hurl', who: name }) + this.#strength - foe.strength;
    dice.tell('inches', foe.name, inches);
    const hits = [...times(hurl.crossed, 3), ...times(1 + Number(hurl.stopped), 6)];
    return { ...loser, ...takeHits(dice, foe, knockDown(dice, foe, loser), hits), away: true };
  }

  #barge(dice: Dice, foe: Combatant, loser: Loser): Loser {
    return { ...loser, ...(foe.trapped ? knockDown(dice, foe, loser) : {}), away: true };
  }

  #bargeOn(dice: Dice, turn: Turn): Turn {
    dice.tell('inches', this.#model.name, dice.d6({ purpose: 'barge', who: this.#model.name }));
    return turn;
  }
}
