import { expect, test } from 'vitest';
import { linesOf, spotsFor, wayBetween } from '#renderer/meccg/deeps/layout.ts';
import '#shared/meccg/messages/index.ts';
import { DEEP_HOLD_NEIGHBOURS, isDeep, linksOf, PLACES } from '#shared/meccg/table/under-deeps.ts';
import { translate } from '#shared/messages/translate.ts';

/** The French names are the longer. */
const LINES = Object.fromEntries(
  PLACES.map((place) => [place, linesOf(translate('fr', `meccg.place.${place}`), 17).length]),
);

/** Boxes around a cavern, or around a tower and the name under it. */
const boxesOf = (place, [x, y]) =>
  isDeep(place)
    ? [[x - 66, y - 30, x + 66, y + 30]]
    : [
        [x - 15, y - 15, x + 15, y + 15],
        [x - 42, y + 15, x + 42, y + 19 + 15 * LINES[place]],
      ];

function pointsOn(path) {
  const [x, y, cx, cy, dx, dy] = path.match(/-?[\d.]+/g).map(Number);
  return Array.from({ length: 101 }, (_, step) => {
    const [t, pull] = [step / 100, (step * (100 - step)) / 5000];
    return [x + pull * cx + t * t * dx, y + pull * cy + t * t * dy];
  });
}

test.each(DEEP_HOLD_NEIGHBOURS)(
  'with Ancient Deep-hold at %s, nothing is drawn over a site',
  (at) => {
    const spots = spotsFor(at);
    const under = ([left, top, right = left, bottom = top]) =>
      PLACES.filter((place) =>
        boxesOf(place, spots[place]).some(
          ([l, t, r, b]) => left < r && right > l && top < b && bottom > t,
        ),
      );
    const crossed = linksOf('Balrog', at).flatMap(({ ends }) =>
      pointsOn(wayBetween(spots[ends[0]], spots[ends[1]]).path)
        .flatMap(under)
        .filter((place) => !ends.includes(place))
        .map((place) => `${ends} crosses ${place}`),
    );
    expect([...new Set(crossed)]).toEqual([]);
    expect(boxesOf('deepHold', spots.deepHold).flatMap(under)).toEqual(['deepHold']);
  },
);
