export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const SMALLEST_WINDOW = { width: 1024, height: 640 };
const FIRST_WINDOW = { width: 1600, height: 960 };

function overlap(a: Bounds, b: Bounds): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** Wholly on the screen that had most of it; if that one is gone, in the middle of the primary. */
export function placeWindow(saved: Bounds | undefined, primary: Bounds, screens: Bounds[]): Bounds {
  const [own] = saved
    ? screens
        .filter((screen) => overlap(saved, screen) > 0)
        .sort((a, b) => overlap(saved, b) - overlap(saved, a))
    : [];
  const screen = own ?? primary;
  const wanted = saved ?? FIRST_WINDOW;
  const width = within(wanted.width, SMALLEST_WINDOW.width, screen.width);
  const height = within(wanted.height, SMALLEST_WINDOW.height, screen.height);
  const [spareX, spareY] = [screen.width - width, screen.height - height];
  const [x, y] =
    own && saved ? [saved.x - screen.x, saved.y - screen.y] : [spareX >> 1, spareY >> 1];
  return { x: screen.x + within(x, 0, spareX), y: screen.y + within(y, 0, spareY), width, height };
}
