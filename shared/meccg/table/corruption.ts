/** The last three are a Fallen-wizard, his Orcs and Trolls, and his other characters. */
export const CHECKERS = ['hero', 'wizard', 'minion', 'fallen', 'fallenOrc', 'fallenOther'] as const;

type Checker = (typeof CHECKERS)[number];
export type CorruptionOutcome = 'unharmed' | 'tapped' | 'discarded' | 'eliminated';

export interface CorruptionCheck {
  character: Checker;
  points: number;
  /** Companions tapped in support. */
  support: number;
  /** In the company of a Ringwraith or the Balrog, which only a minion can be. */
  besideAvatar: boolean;
  modifier: number;
}

/** What happens on a result equal to the corruption points, or one less. */
const NEAR_MISS: Record<Checker, CorruptionOutcome> = {
  hero: 'discarded',
  wizard: 'eliminated',
  minion: 'tapped',
  fallen: 'tapped',
  fallenOrc: 'tapped',
  fallenOther: 'discarded',
};

export const outcomesFor = (character: Checker): CorruptionOutcome[] => [
  ...new Set<CorruptionOutcome>(['unharmed', NEAR_MISS[character], 'eliminated']),
];

export const corruptionModifier = (check: CorruptionCheck): number =>
  check.support + check.modifier + (check.besideAvatar && check.character === 'minion' ? 2 : 0);

export function corruptionOutcome(check: CorruptionCheck, roll: number): CorruptionOutcome {
  const result = roll + corruptionModifier(check);
  if (result > check.points) return 'unharmed';
  return result >= check.points - 1 ? NEAR_MISS[check.character] : 'eliminated';
}
