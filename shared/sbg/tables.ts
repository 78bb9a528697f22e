// The figures and lists of the 2018 rules. Ids are stored, so they are permanent.

export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  Object.keys(table) as Key[];

export const SIDES = ['good', 'evil'] as const;
export type Side = (typeof SIDES)[number];
export const enemyOf = (side: Side): Side => (side === 'good' ? 'evil' : 'good');

export const bySide = <Value>(make: (side: Side) => Value): Record<Side, Value> => ({
  good: make('good'),
  evil: make('evil'),
});

export const PHASES = ['priority', 'move', 'shoot', 'fight', 'end'] as const;
export type Phase = (typeof PHASES)[number];

/** The score that each die needs to wound: one die, two in a row, or none if it cannot be done. */
export function woundScores(strength: number, defence: number): number[] {
  const gap = defence - strength;
  if (gap <= 4) return [Math.max(3, 4 + Math.ceil(gap / 2))];
  return gap <= 7 ? [6, gap - 1] : [];
}

export const MOUNTS = {
  horse: { move: 10, fight: 3, strength: 3, defence: 4, attacks: 0, wounds: 1, courage: 2 },
  bardedHorse: { move: 10, fight: 3, strength: 3, defence: 5, attacks: 0, wounds: 1, courage: 2 },
  pony: { move: 8, fight: 2, strength: 2, defence: 3, attacks: 0, wounds: 1, courage: 2 },
  warGoat: { move: 8, fight: 2, strength: 4, defence: 5, attacks: 0, wounds: 1, courage: 3 },
  warg: { move: 10, fight: 3, strength: 4, defence: 4, attacks: 1, wounds: 1, courage: 2 },
  warCamel: { move: 10, fight: 0, strength: 4, defence: 4, attacks: 0, wounds: 1, courage: 2 },
  fellBeast: { move: 3, fight: 5, strength: 6, defence: 6, attacks: 2, wounds: 3, courage: 3 },
  bardedBeast: { move: 3, fight: 5, strength: 6, defence: 7, attacks: 2, wounds: 3, courage: 3 },
};

/** These fly, and make their rider a monster with a Monstrous Charge. */
export const MONSTROUS_MOUNTS: (keyof typeof MOUNTS)[] = ['fellBeast', 'bardedBeast'];

export const MISSILES = {
  bow: { range: 24, strength: 2 },
  shortBow: { range: 18, strength: 2 },
  longbow: { range: 24, strength: 3 },
  greatBow: { range: 24, strength: 4 },
  elfBow: { range: 24, strength: 3 },
  esgarothBow: { range: 24, strength: 3 },
  dwarfBow: { range: 18, strength: 3 },
  dwarfLongbow: { range: 24, strength: 2 },
  orcBow: { range: 18, strength: 2 },
  urukBow: { range: 18, strength: 3 },
  crossbow: { range: 24, strength: 4 },
  blowpipe: { range: 12, strength: 2 },
  slingshot: { range: 12, strength: 1 },
  throwingSpear: { range: 8, strength: 3 },
  throwingWeapon: { range: 6, strength: 3 },
  whip: { range: 2, strength: 1 },
};
export type Missile = keyof typeof MISSILES;
export const THROWN: Missile[] = ['throwingSpear', 'throwingWeapon', 'whip'];

/** The score that carries a shot or a strike past each. */
export const OBSTACLES = { fence: 3, wall: 4, battlement: 5 };
export type Obstacle = keyof typeof OBSTACLES;

/** A shot from an engine never scatters off a siege target. */
export const STRUCTURES = {
  castleGate: { defence: 10, wounds: 3, siegeTarget: true },
  dwarfGate: { defence: 9, wounds: 3, siegeTarget: true },
  armouredGate: { defence: 9, wounds: 2, siegeTarget: true },
  trebuchet: { defence: 10, wounds: 3, siegeTarget: true },
  armouredDoor: { defence: 8, wounds: 2, siegeTarget: false },
  heavyDoor: { defence: 7, wounds: 2, siegeTarget: false },
  outerDoor: { defence: 6, wounds: 2, siegeTarget: false },
  innerDoor: { defence: 5, wounds: 1, siegeTarget: false },
  barricade: { defence: 7, wounds: 3, siegeTarget: false },
  ladder: { defence: 8, wounds: 2, siegeTarget: false },
  siegeTower: { defence: 10, wounds: 3, siegeTarget: false },
};
export type Structure = keyof typeof STRUCTURES;

export const SPECIAL_STRIKES = ['feint', 'stab', 'piercing', 'bash', 'stun', 'whirl'] as const;
export const BRUTAL_ATTACKS = ['rend', 'hurl', 'barge'] as const;
export type Manoeuvre = (typeof SPECIAL_STRIKES | typeof BRUTAL_ATTACKS)[number];

/** Each Heroic Action, with the phase in which it is declared. */
export const HEROIC_ACTIONS = {
  move: 'move',
  shoot: 'shoot',
  combat: 'fight',
  resolve: 'move',
  march: 'move',
  channelling: 'move',
  accuracy: 'shoot',
  strike: 'fight',
  defence: 'fight',
  strength: 'fight',
  challenge: 'fight',
} as const;
export type HeroicAction = keyof typeof HEROIC_ACTIONS;
export const EVERY_HERO_HAS: HeroicAction[] = ['move', 'shoot', 'combat'];

/** Special rules and wargear that the odds apply. */
// prettier-ignore
export const COUNTED_RULES = [
  'ancientEnemies', 'ancientEvil', 'backstabbers', 'baneOfKings', 'baneWeapon', 'bladesOfTheDead',
  'bodyguard', 'burly', 'caveDweller', 'elvenMade', 'expertRider', 'expertShot', 'fearless',
  'harbinger', 'hatred', 'horseLord', 'lance', 'masterForged', 'mightyBlow', 'mightyHero',
  'monstrousCharge', 'mountainDweller', 'oneRing', 'poisoned', 'resistantToMagic', 'shieldwall',
  'staffOfPower', 'swornProtector', 'throwStones', 'unyielding', 'venom', 'willOfEvil',
] as const;

/** Those that the players apply at the table. */
// prettier-ignore
export const NOTED_RULES = [
  'bloodAndGlory', 'fleetfoot', 'fly', 'masterOfBattle', 'seeThroughShadows', 'setAblaze',
  'stalkUnseen', 'survivalInstinct', 'swiftMovement', 'terror', 'woodlandCreature',
] as const;

export const RULES = [...COUNTED_RULES, ...NOTED_RULES];
export type Rule = (typeof RULES)[number];

/** Each magical power, with how long it lasts. */
export const POWERS = {
  auraOfCommand: 'exhaustion',
  auraOfDismay: 'exhaustion',
  banishment: 'instant',
  blackDart: 'instant',
  bladewrath: 'turn',
  blessing: 'instant',
  blindingLight: 'turn',
  callWinds: 'instant',
  chillSoul: 'instant',
  collapseRocks: 'instant',
  command: 'turn',
  curse: 'instant',
  drainCourage: 'instant',
  enchantedBlades: 'turn',
  enrageBeast: 'turn',
  flameburst: 'instant',
  fortifySpirit: 'exhaustion',
  fury: 'exhaustion',
  immobilise: 'turn',
  instillFear: 'instant',
  naturesWrath: 'instant',
  panicSteed: 'instant',
  paralyse: 'instant',
  protection: 'turn',
  refreshingSong: 'instant',
  renew: 'instant',
  sapWill: 'instant',
  shatter: 'instant',
  shroud: 'turn',
  sorcerousBlast: 'instant',
  strengthenWill: 'instant',
  terrifyingAura: 'exhaustion',
  tremor: 'instant',
  wither: 'instant',
  wrathOfBruinen: 'instant',
  staffIsBroken: 'instant',
} as const;

/** Cast on the caster or on friends, so that nobody resists them. */
// prettier-ignore
export const FRIENDLY_POWERS: (keyof typeof POWERS)[] = [
  'auraOfCommand', 'auraOfDismay', 'bladewrath', 'blessing', 'blindingLight', 'enchantedBlades',
  'enrageBeast', 'fortifySpirit', 'fury', 'protection', 'refreshingSong', 'renew', 'shroud',
  'strengthenWill', 'terrifyingAura',
];
