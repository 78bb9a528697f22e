// Where things are drawn: roughly as they lie in Middle-earth, spread out for their names.
import type { DeepHoldNeighbour, Place } from '#shared/meccg/table/under-deeps.ts';

type Point = readonly [x: number, y: number];

export const SIZE = { width: 1000, height: 660 };

const SPOTS: Record<Exclude<Place, 'deepHold'>, Point> = {
  thangorodrim: [95, 70],
  drowningDeeps: [125, 205],
  blueMountain: [135, 305],
  carnDum: [284, 45],
  ironDeeps: [385, 80],
  underVaults: [315, 200],
  mountGram: [270, 300],
  underLeas: [512, 178],
  gundabad: [545, 55],
  windDeeps: [690, 145],
  windThrone: [705, 45],
  rustedDeeps: [890, 175],
  ironHill: [895, 45],
  underGrottos: [630, 262],
  goblinGate: [745, 226],
  underGates: [450, 335],
  moria: [325, 375],
  sulfurDeeps: [670, 395],
  dolGuldur: [790, 320],
  gemDeeps: [375, 480],
  glitteringCaves: [255, 550],
  pukelDeeps: [545, 530],
  dunharrow: [450, 598],
  underGalleries: [760, 530],
  cirithGorgor: [665, 598],
  underCourts: [895, 425],
  baradDur: [915, 545],
};

/** Ancient Deep-hold has no place of its own, so it is drawn in the clearing nearest its neighbour. */
const DEEP_HOLD_SPOTS: Record<DeepHoldNeighbour, Point> = {
  thangorodrim: [240, 130],
  drowningDeeps: [232, 118],
  underVaults: [229, 115],
  windDeeps: [905, 258],
  rustedDeeps: [895, 285],
  underGrottos: [905, 285],
  gemDeeps: [195, 445],
  pukelDeeps: [515, 422],
};

export type Spots = Record<Place, Point>;

export const spotsFor = (deepHoldAt: DeepHoldNeighbour = 'gemDeeps'): Spots => ({
  ...SPOTS,
  deepHold: DEEP_HOLD_SPOTS[deepHoldAt],
});

/** Lines of peaks: the Blue, Misty, Grey and White Mountains, the Iron Hills and Mordor's walls. */
const RANGES: [from: Point, to: Point, peaks: number][] = [
  [[62, 255], [72, 345], 4],
  [[180, 105], [215, 150], 3],
  [[440, 215], [405, 290], 4],
  [[545, 290], [535, 330], 2],
  [[470, 395], [465, 455], 3],
  [[590, 110], [620, 85], 2],
  [[775, 105], [835, 115], 3],
  [[325, 600], [385, 625], 3],
  [[520, 620], [590, 630], 3],
  [[760, 615], [960, 625], 7],
  [[965, 480], [970, 565], 3],
];

/** Mirkwood, and the woods of Lórien. */
const WOODS: [from: Point, to: Point, trees: number][] = [
  [[845, 250], [865, 345], 5],
  [[875, 260], [895, 340], 4],
  [[905, 275], [920, 325], 3],
  [[535, 415], [570, 445], 3],
];

const along = ([[x1, y1], [x2, y2], count]: [Point, Point, number]): Point[] =>
  Array.from({ length: count }, (_, at) => {
    const [share, sway] = [at / (count - 1), at % 2 ? 7 : -7];
    return [x1 + (x2 - x1) * share + sway, y1 + (y2 - y1) * share + sway / 2];
  });

export const PEAKS = RANGES.flatMap(along);
export const TREES = WOODS.flatMap(along);

/** A way bends a little, as a tunnel would, and has its number half-way. */
export function wayBetween([x1, y1]: Point, [x2, y2]: Point): { path: string; sign: Point } {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const [bendX, bendY] = [dy * 0.1, dx * -0.1];
  return {
    path: `M${x1} ${y1}q${dx / 2 + bendX} ${dy / 2 + bendY} ${dx} ${dy}`,
    sign: [x1 + (dx + bendX) / 2, y1 + (dy + bendY) / 2],
  };
}

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest place the way that an arrow key points, with sideways distance counting double. */
export function placeTowards(
  from: Place,
  key: string,
  places: Place[],
  spots: Spots,
): Place | undefined {
  const [dx, dy] = DIRECTIONS[key] ?? [0, 0];
  return places
    .map((place) => {
      const [x, y] = [spots[place][0] - spots[from][0], spots[place][1] - spots[from][1]];
      return { place, ahead: x * dx + y * dy, aside: Math.abs(x * dy + y * dx) };
    })
    .filter(({ ahead }) => ahead > 0)
    .sort((a, b) => a.ahead + 2 * a.aside - (b.ahead + 2 * b.aside))[0]?.place;
}

/** A name on one line, or on two broken after the space nearest its middle. */
export function linesOf(name: string, width: number): string[] {
  const offMiddle = (at: number): number => Math.abs(at - name.length / 2);
  const [space] = [...name.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => offMiddle(a) - offMiddle(b));
  return name.length > width && space ? [name.slice(0, space + 1), name.slice(space + 1)] : [name];
}
