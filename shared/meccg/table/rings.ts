export type RingKind = 'one' | 'dwarven' | 'spirit' | 'magic' | 'lesser';

/** The least result for each of the greater rings, and the highest for a Magic Ring. */
type RingTable = Partial<Record<RingKind, number>> & { hero?: boolean };

const TABLES = {
  'TW-306': { one: 10, dwarven: 8, magic: 5, hero: true },
  'TW-231': { one: 11, dwarven: 9, magic: 6, hero: true },
  'TW-196': { one: 12, dwarven: 10, magic: 7, hero: true },
  'LE-312': { one: 11, dwarven: 8, magic: 5 },
  'LE-297': { one: 11, dwarven: 9, magic: 6 },
  'LE-315': { one: 12, dwarven: 10, magic: 7 },
  'LE-303': { dwarven: 9, spirit: 8, magic: 5 },
  'LE-311': { dwarven: 9, spirit: 10, magic: 6 },
  'LE-337': { spirit: 8, magic: 7 },
} satisfies Record<string, RingTable>;

type GoldRing = keyof typeof TABLES;
export const GOLD_RINGS = Object.keys(TABLES) as GoldRing[];

export const CIRCUMSTANCES = ['fallenWizard', 'avatarCompany', 'stored', 'baradDur'] as const;

export interface RingTest {
  ring: GoldRing;
  circumstances: (typeof CIRCUMSTANCES)[number][];
  modifier: number;
}

const tableOf = (ring: GoldRing): RingTable => TABLES[ring];

export const isHeroRing = (ring: GoldRing): boolean => tableOf(ring).hero === true;

export function ringModifier({ ring, circumstances, modifier }: RingTest): number {
  const fallenWizard = isHeroRing(ring) ? -1 : 0;
  const modifiers = { fallenWizard, avatarCompany: -2, stored: -2, baradDur: -3 };
  return circumstances.reduce((sum, circumstance) => sum + modifiers[circumstance], modifier);
}

/** What the gold ring could turn out to be. */
export const kindsOf = (ring: GoldRing): RingKind[] => [
  ...(['one', 'dwarven', 'spirit', 'magic'] as const).filter((kind) => kind in tableOf(ring)),
  'lesser',
];

/** The rings that this roll lets the player put in the gold ring's place. */
export function ringsFor(test: RingTest, roll: number): RingKind[] {
  const result = roll + ringModifier(test);
  return kindsOf(test.ring).filter((kind) => {
    const bound = tableOf(test.ring)[kind];
    if (bound === undefined) return true;
    return kind === 'magic' ? result >= 1 && result <= bound : result >= bound;
  });
}
