// From a fight as the players describe it to the dice that each model rolls.
import { times } from '../dice/dice.ts';
import type { Trial } from '../dice/odds.ts';
import { sum } from '../force.ts';
import { chargesMonstrously, isMonster, mightOf, type Model, type Problems } from '../profile.ts';
import {
  BRUTAL_ATTACKS,
  bySide,
  enemyOf,
  MOUNTS,
  OBSTACLES,
  SIDES,
  type Manoeuvre,
  type Obstacle,
  type Rule,
  type Side,
} from '../tables.ts';
import { combat } from './combat.ts';
import { halfOf } from './duel.ts';
import { bodyOf } from './harm.ts';
import type { Combatant } from './strikes.ts';
import { onProfile } from './test.ts';

export const STANCES = ['oneHanded', 'twoHanded', 'unarmed', 'shielding', 'spear', 'pike'] as const;
export const FIGHT_ACTIONS = ['strike', 'strength', 'defence', 'combat', 'challenge'] as const;
export const MIGHT_POLICIES = ['freely', 'duel', 'never'] as const;

export interface Fighter {
  model: Model;
  count: number;
  stance: (typeof STANCES)[number];
  manoeuvre: Manoeuvre | null;
  action: (typeof FIGHT_ACTIONS)[number] | null;
  spendsMight: (typeof MIGHT_POLICIES)[number];
  charged?: boolean;
  trapped?: boolean;
  prone?: boolean;
  transfixed?: boolean;
  bannerBearer?: boolean;
  /** A pike held with a shield, bow or crossbow. */
  encumbered?: boolean;
  /** Its enemies have the keyword of its Hatred, Ancient Enemies or Bane weapon. */
  hatedFoe?: boolean;
  mountFirst?: boolean;
  inShieldwall?: boolean;
  wearsRing?: boolean;
  /** For a Hurl: the models in the way, and whether something solid ends the throw. */
  crossed: number;
  stopped?: boolean;
}

export interface Fight {
  sides: Record<Side, { fighters: Fighter[]; banner: boolean; barrier: Obstacle | null }>;
  difficultTerrain: boolean;
}

export const MOST_MODELS_A_SIDE = 16;

export function newFighter(model: Model): Fighter {
  const choices = { stance: 'oneHanded', manoeuvre: null, action: null } as const;
  return { model, count: 1, ...choices, spendsMight: 'freely', crossed: 0 };
}

const supports = ({ stance }: Fighter): boolean => stance === 'spear' || stance === 'pike';

const isBrutal = ({ manoeuvre }: Fighter): boolean =>
  BRUTAL_ATTACKS.some((attack) => attack === manoeuvre);

/** A rider uses its mount's figure when that is better. */
const best = ({ model }: Fighter, stat: 'fight' | 'strength' | 'attacks'): number =>
  Math.max(model[stat], model.mount ? MOUNTS[model.mount][stat] : 0);

const PASSIVE: Rule[] = ['burly', 'horseLord', 'mightyHero', 'masterForged', 'elvenMade'];

/** A Transfixed model loses its Active rules. */
const rulesOf = ({ model, transfixed }: Fighter): Rule[] =>
  transfixed ? model.rules.filter((rule) => PASSIVE.includes(rule)) : model.rules;

const isInvisible = (fighter: Fighter): boolean =>
  !!fighter.wearsRing && fighter.model.rules.includes('oneRing');

/** Whether it is engaged with an enemy that it cannot see. */
const fightsBlind = (fighter: Fighter, foes: Fighter[]): boolean =>
  !supports(fighter) &&
  !fighter.model.rules.includes('willOfEvil') &&
  foes.some((foe) => !supports(foe) && isInvisible(foe));

const isDreadful = ({ model: { rules } }: Fighter): boolean =>
  rules.includes('harbinger') || rules.includes('ancientEvil');

const canBeChallenged = (fighter: Fighter): boolean => fighter.model.hero && !supports(fighter);

/** Those who roll: in a Heroic Challenge, the challenger and the enemy's first hero alone. */
function duellistsOf({ sides }: Fight, side: Side): Fighter[] {
  const challenges = ({ action }: Fighter): boolean => action === 'challenge';
  const { fighters } = sides[side];
  if (!SIDES.some((each) => sides[each].fighters.some(challenges))) return fighters;
  return [...fighters.filter(challenges), ...fighters.filter(canBeChallenged)].slice(0, 1);
}

function combatantOf(fighter: Fighter, side: Side, fight: Fight): Combatant {
  const { model, stance, action, hatedFoe, prone = false } = fighter;
  const rules = rulesOf(fighter);
  const has = (rule: Rule): boolean => rules.includes(rule);
  const { barrier } = fight.sides[side];
  const enemy = fight.sides[enemyOf(side)];
  const engaged = !supports(fighter);

  const unhindered = !fight.difficultTerrain && !barrier && !enemy.barrier && !fighter.transfixed;
  const charging = !!fighter.charged && unhindered && engaged && !prone;
  const againstInfantry = enemy.fighters.every((foe) => !foe.model.mount);
  const cavalry = model.mount && againstInfantry ? 'cavalry' : undefined;
  const charge = charging ? (chargesMonstrously(model) ? 'monstrous' : cavalry) : undefined;
  const attacks = engaged ? best(fighter, 'attacks') + Number(!!charge) : 1;

  const twoHanded = stance === 'twoHanded';
  const duelPenalties = [
    twoHanded && !has('burly') && !has('masterForged'),
    stance === 'unarmed',
    stance === 'pike' && fighter.encumbered,
    fighter.bannerBearer,
  ];
  // A special strike is made with another weapon.
  const couched = has('lance') && stance === 'oneHanded' && !fighter.manoeuvre;
  const lance = charging && !!model.mount && couched;
  const woundBonuses = [twoHanded, lance, hatedFoe && has('hatred')];
  const rerollsOnes =
    has('poisoned') ||
    (hatedFoe && has('ancientEnemies')) ||
    fighter.manoeuvre === 'feint' ||
    fighter.manoeuvre === 'stab';
  const mayStrike = !prone && !fighter.transfixed && stance !== 'shielding';

  return {
    ...bodyOf({ ...model, rules }, fighter.inShieldwall),
    ...{ engaged, prone, charge, twoHanded, monster: isMonster(model) },
    courage: onProfile(model.courage - Number(enemy.fighters.some(isDreadful))),
    might: fighter.spendsMight === 'never' ? 0 : mightOf(model) - Number(!!action),
    actionCost: Number(!!action),
    mightAfterDuel: fighter.spendsMight === 'freely',
    fight: best(fighter, 'fight'),
    halved: fightsBlind(fighter, enemy.fighters),
    strength: best(fighter, 'strength'),
    riderStrength: model.strength,
    duelDice: stance === 'shielding' ? 2 * attacks : attacks,
    duelModifier: 0 - duelPenalties.filter(Boolean).length,
    attacks: mayStrike ? attacks : 0,
    modifier: woundBonuses.filter(Boolean).length - Number(stance === 'unarmed'),
    reroll: has('baneOfKings') || has('venom') ? 'failed' : rerollsOnes ? 'ones' : undefined,
    damage: hatedFoe && has('baneWeapon') ? 'D3' : has('mightyBlow') ? 2 : 1,
    manoeuvre: fighter.manoeuvre ?? undefined,
    heroicStrike: action === 'strike',
    heroicStrength: action === 'strength',
    heroicDefence: action === 'defence',
    backstabber: has('backstabbers'),
    spectral: has('bladesOfTheDead'),
    hurl: { crossed: fighter.crossed, stopped: !!fighter.stopped },
    // The defender of a barrier never has to back away.
    trapped: fighter.trapped && !barrier,
    barrier: barrier ? OBSTACLES[barrier] : undefined,
    mountFirst: fighter.mountFirst,
  };
}

export function fightTrial(fight: Fight): Trial {
  const models = bySide((side) =>
    duellistsOf(fight, side).flatMap((fighter) =>
      times(fighter.count, fighter).map((each) => combatantOf(each, side, fight)),
    ),
  );
  for (const [name, alike] of Map.groupBy([...models.good, ...models.evil], (each) => each.name))
    if (alike.length > 1) alike.forEach((model, at) => (model.name = `${name} ${at + 1}`));

  const armed = ({ stance }: Fighter): boolean => stance !== 'shielding' && stance !== 'unarmed';
  return combat(
    bySide((side) => {
      const { fighters, banner } = fight.sides[side];
      return {
        models: models[side],
        banner: banner || fighters.some(({ bannerBearer, prone }) => bannerBearer && !prone),
        elvenMade: duellistsOf(fight, side).some(
          (each) => armed(each) && each.model.rules.includes('elvenMade'),
        ),
      };
    }),
  );
}

function fighterProblems(fighter: Fighter, friends: Fighter[], foes: Fighter[]): Problems {
  const { model, stance, manoeuvre, action } = fighter;
  const problems: Problems = {};
  if (supports(fighter) && (model.mount || fighter.prone))
    problems.stance = { key: 'sbg.problem.cannotSupport' };
  else if (stance === 'shielding' && (model.mount || fighter.transfixed))
    problems.stance = { key: 'sbg.problem.cannotShield' };
  else if (stance === 'shielding' && friends.some((friend) => friend.stance !== 'shielding'))
    problems.stance = { key: 'sbg.problem.allShield' };
  else if (model.mount && fighter.prone) problems.stance = { key: 'sbg.problem.proneRider' };
  else if (model.mount && isInvisible(fighter)) problems.stance = { key: 'sbg.problem.ringRider' };

  if (action && mightOf(model) === 0) problems.action = { key: 'sbg.problem.noMight' };
  else if (action && (supports(fighter) || fighter.transfixed))
    problems.action = { key: 'sbg.problem.noAction' };
  else if (action === 'challenge' && !foes.some(canBeChallenged))
    problems.action = { key: 'sbg.problem.noRival' };

  const fightOf = (each: Fighter, against: Fighter[]): number =>
    fightsBlind(each, against) ? halfOf(best(each, 'fight')) : best(each, 'fight');
  const outmatched = foes.some((foe) => fightOf(foe, friends) > fightOf(fighter, foes));
  const weaker = (foe: Fighter): boolean =>
    !supports(foe) && best(foe, 'strength') < best(fighter, 'strength');
  if (isBrutal(fighter)) {
    if (!isMonster(model) || supports(fighter) || stance === 'shielding')
      problems.manoeuvre = { key: 'sbg.problem.noBrutal' };
    else if (manoeuvre === 'hurl' && !foes.some(weaker))
      problems.manoeuvre = { key: 'sbg.problem.tooHeavy' };
    else if (manoeuvre === 'barge' && friends.some((friend) => friend.action === 'combat'))
      problems.manoeuvre = { key: 'sbg.problem.bargeCombat' };
  } else if (manoeuvre) {
    const wields = stance === 'oneHanded' || stance === 'twoHanded';
    if (!wields || model.rules.includes('bladesOfTheDead'))
      problems.manoeuvre = { key: 'sbg.problem.noSpecial' };
    else if (manoeuvre === 'feint' && outmatched)
      problems.manoeuvre = { key: 'sbg.problem.cannotFeint' };
    else if (manoeuvre === 'stab' && !outmatched)
      problems.manoeuvre = { key: 'sbg.problem.cannotStab' };
  }
  return problems;
}

/** Under a side ("good"), or under a field of one of its fighters ("good.0.stance"). */
export function fightProblems({ sides }: Fight): Problems {
  const problems: Problems = {};
  for (const side of SIDES) {
    const { fighters } = sides[side];
    const enemy = sides[enemyOf(side)];
    const count = (test: (fighter: Fighter) => boolean): number =>
      sum(fighters.filter(test).map((fighter) => fighter.count));
    const engaged = count((fighter) => !supports(fighter));
    const [spears = 0, pikes = 0] = ['spear', 'pike'].map((arm) => count((f) => f.stance === arm));
    if (engaged === 0) problems[side] = { key: 'sbg.problem.nobodyEngaged' };
    else if (count(() => true) > MOST_MODELS_A_SIDE)
      problems[side] = { key: 'sbg.problem.tooMany', params: { most: MOST_MODELS_A_SIDE } };
    else if (spears + Math.ceil(pikes / 2) > engaged)
      problems[side] = { key: 'sbg.problem.tooManySupports' };
    else if (enemy.barrier && engaged > 1) problems[side] = { key: 'sbg.problem.oneAtATime' };
    else if (enemy.barrier && sides[side].barrier)
      problems[side] = { key: 'sbg.problem.oneDefender' };
    fighters.forEach((fighter, at) => {
      const own = fighterProblems(fighter, fighters, enemy.fighters);
      for (const [field, problem] of Object.entries(own))
        problems[`${side}.${at}.${field}`] = problem;
    });
  }
  return problems;
}
