// What becomes of a model that is hit, wounded or knocked down.
import { d3, passes, times, type Dice, type Step } from '../dice/dice.ts';
import type { Fact } from '../dice/odds.ts';
import { canFormShieldwall, mightOf, type Model } from '../profile.ts';
import { MOUNTS } from '../tables.ts';
import { onProfile, passAll, type Test } from './test.ts';
import { tryToWound } from './wound.ts';

/** A model as something to be hurt. */
export interface Body {
  name: string;
  defence: number;
  wounds: number;
  might?: number;
  fate?: number;
  prone?: boolean;
  heroicDefence?: boolean;
  mount?: { defence: number; wounds: number };
  horseLord?: boolean;
  expertRider?: boolean;
  unyielding?: boolean;
}

/** What it has left. */
export interface Health {
  wounds: number;
  might: number;
  fate: number;
  /** The mount's Wounds: 0 on foot. */
  mount: number;
  prone: boolean;
}

export type Damage = number | 'D3';

export function bodyOf(model: Model, inShieldwall = false): Body {
  const { name, wounds, fate, rules } = model;
  const defence = onProfile(model.defence + Number(inShieldwall && canFormShieldwall(model)));
  const mount = model.mount ? MOUNTS[model.mount] : undefined;
  return {
    ...{ name, defence, wounds, fate, might: mightOf(model) },
    mount: mount && { defence: mount.defence, wounds: model.mountWounds || mount.wounds },
    horseLord: rules.includes('horseLord'),
    expertRider: rules.includes('expertRider'),
    unyielding: rules.includes('unyielding'),
  };
}

export function healthOf({ wounds, might = 0, fate = 0, mount, prone = false }: Body): Health {
  return { wounds, might, fate, mount: mount?.wounds ?? 0, prone };
}

/** Rolls Fate a point at a time until one saves, with Might whenever that makes a save. */
export function trustToFate(
  dice: Dice,
  who: string,
  health: Pick<Health, 'fate' | 'might'>,
): { saved: boolean; fate: number; might: number } {
  return dice.part((inner) => {
    for (let fate = health.fate - 1; fate >= 0; fate--) {
      const { passed, might } = passAll(inner, [{ purpose: 'fate', who, needs: 4 }], health.might);
      if (!passed) continue;
      inner.tell('saved', who);
      return { saved: true, fate, might };
    }
    return { saved: false, fate: 0, might: health.might };
  }, `fate ${health.fate} ${health.might}`);
}

/** One wounding strike. A Fate save cancels all its damage. */
export function suffer(dice: Dice, { name }: Body, health: Health, damage: Damage = 1): Health {
  if (health.wounds === 0) return health;
  const { saved, fate, might } = trustToFate(dice, name, health);
  if (saved) return { ...health, fate, might };
  const lost = Math.min(health.wounds, dealt(dice, damage));
  dice.tell('wounded', name, lost);
  return { ...health, fate, might, wounds: health.wounds - lost };
}

const dealt = (dice: Dice, damage: Damage): number =>
  damage === 'D3' ? d3(dice, { purpose: 'damageD3' }) : damage;

/** Hits that nobody can improve, such as those of a fall. */
export function takeHits(dice: Dice, body: Body, health: Health, strengths: number[]): Health {
  const hit =
    (strength: number): Step<Health> =>
    (inner, now) => {
      if (now.wounds === 0) return now;
      inner.tell('struck', body.name, strength);
      return tryToWound(inner, { strength }, body).wounds ? suffer(inner, body, now) : now;
    };
  return dice.through(health, strengths.map(hit));
}

export function fall(dice: Dice, body: Body, health: Health, extraInches: number): Health {
  return takeHits(dice, body, health, times(1 + extraInches, 3));
}

/** A rider that is knocked down is Knocked Flying: it loses its mount and takes a hit. */
export function knockDown(
  dice: Dice,
  body: Body,
  health: Health,
  riding = health.mount > 0,
): Health {
  if (health.prone || health.wounds === 0) return health;
  const onFoot = { ...health, mount: 0 };
  if (body.unyielding && passes(dice, { purpose: 'unyielding', who: body.name, needs: 4 }))
    return onFoot;
  dice.tell('prone', body.name);
  return takeHits(dice, body, { ...onFoot, prone: true }, riding ? [3] : []);
}

export function thrownRiderTest({ name, expertRider }: Body): Test {
  const reroll = expertRider ? 'failed' : undefined;
  return { purpose: 'thrownRider', who: name, needs: 2, reroll };
}

/** One wounding strike on the mount. After its death, `throwRider` is due. */
export function woundMount(dice: Dice, body: Body, health: Health, damage: Damage = 1): Health {
  let now = health;
  if (body.horseLord) {
    const { saved, fate, might } = trustToFate(dice, body.name, health);
    now = { ...health, fate, might };
    if (saved) return now;
  }
  const lost = Math.min(now.mount, dealt(dice, damage));
  dice.tell('mountWounded', body.name, lost);
  return { ...now, mount: now.mount - lost };
}

export function throwRider(dice: Dice, body: Body, health: Health): Health {
  if (health.prone || health.wounds === 0) return health;
  const { passed, might } = passAll(dice, [thrownRiderTest(body)], health.might);
  return passed ? { ...health, might } : knockDown(dice, body, health, true);
}

/** `slain` first, then what else can have befallen the body. */
export function harmFacts(body: Body, health: Health): Fact[] {
  const who = body.name;
  const facts: Fact[] = [{ what: 'slain', who, value: health.wounds === 0 }];
  if (body.wounds > 1) {
    facts.push({ what: 'wounded', who, value: health.wounds < body.wounds });
    facts.push({ what: 'woundsLost', who, value: body.wounds - health.wounds });
  }
  if (body.mount) facts.push({ what: 'mountSlain', who, value: health.mount === 0 });
  return facts;
}
