import { describe, expect, test } from 'vitest';
import { placeWindow } from '#shared/desktop/bounds.ts';
import { COMMANDS, nextZoom } from '#shared/desktop/commands.ts';
import { applicationMenu } from '#shared/desktop/menus.ts';

const box = (x, y, width, height) => ({ x, y, width, height });
const [laptop, monitor] = [box(0, 30, 1366, 738), box(-1920, 0, 1920, 1080)];

test.each([
  ['where it was', box(-1800, 100, 1400, 800), [monitor], box(-1800, 100, 1400, 800)],
  ['centred, if its screen is gone', box(-1800, 9, 1200, 700), [], box(83, 49, 1200, 700)],
  ['no larger than its screen', box(0, 0, 2500, 1400), [], laptop],
  ['on the screen with most of it', box(-900, 0, 1200, 700), [monitor], box(-1200, 0, 1200, 700)],
  ['no smaller than it works', box(10, 40, 5, 5), [], box(10, 40, 1024, 640)],
  ['on the primary screen at first', undefined, [monitor], laptop],
])('the window opens %s', (_where, saved, others, expected) => {
  expect(placeWindow(saved, laptop, [...others, laptop])).toEqual(expected);
});

test('zoom goes by steps, and stops at both ends', () => {
  const zooms = [
    nextZoom(110, 'in'),
    nextZoom(115, 'out'),
    nextZoom(200, 'in'),
    nextZoom(80, 'out'),
  ];
  expect(zooms).toEqual([125, 110, 200, 80]);
});

describe.each([
  ['en', false],
  ['fr', false],
  ['en', true],
  ['fr', true],
])('the menus in %s, on macOS: %s', (language, isMac) => {
  const menus = applicationMenu(language, isMac, () => {});
  const items = menus.flatMap(({ submenu }) => submenu);

  test('have each command once', () => {
    expect(items.flatMap(({ id }) => id ?? []).sort()).toEqual(Object.keys(COMMANDS).sort());
  });

  test('take no key twice, and none of the table’s or the editor’s', () => {
    const taken = items
      .filter(
        ({ accelerator, registerAccelerator }) => accelerator && registerAccelerator !== false,
      )
      .map(({ accelerator }) => accelerator);
    expect(new Set(taken).size).toBe(taken.length);
    expect(taken.filter((keys) => !/^(CmdOrCtrl\+.*|F\d)$/.test(keys))).toEqual([]);
    expect(taken.filter((keys) => /\+[ZYF]$/.test(keys))).toEqual([]);
  });

  test('follow the system’s conventions', () => {
    const letters = menus.flatMap(({ label }) => /&(.)/.exec(label)?.[1].toLowerCase() ?? []);
    expect(new Set(letters).size).toBe(isMac ? 0 : menus.length);
    const first = menus[0].submenu.map(({ id, role }) => id ?? role);
    expect(first).toEqual(
      expect.arrayContaining([isMac ? 'about' : 'newGame', 'settings', 'quit']),
    );
  });
});
