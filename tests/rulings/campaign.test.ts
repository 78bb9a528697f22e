import { expect, test } from 'vitest';
import { heroesEntry } from '#shared/campaign/entries.ts';
import { campaignAt } from '#tests/campaign-play/support.ts';
import { withCatalogue } from '#tests/support/pool.ts';
import { hasReference } from '#tests/support/reference.ts';
import { scratchProfile } from '#tests/support/scratch.ts';
import { bearing, shadowed } from '#tests/support/table/openings.ts';

test('campaign-01: a fallen hero takes his Valor with him, and costs everyone 1 threat', () => {
  const c = campaignAt({ decks: ['core-leadership', 'core-spirit'] });
  c.amend({ earned: [c.earned('Valor', { hero: 'Théodred' })] });
  expect(c.start().setUp().copies('Valor')).toMatchObject([{ host: 'Théodred' }]);
  const other = c.game.seat(1).startingThreat;
  c.destroy('Théodred').declare('win');
  expect(c.state.fallen).toMatchObject([{ name: 'Théodred' }]);
  expect(c.pool).toEqual(["Mendor's Support 0", "Mendor's Support 1"]);
  c.record(heroesEntry([{ player: 0, out: 'Théodred', in: c.hero('Denethor') }]));
  expect(c.start().view.seats.map(({ threat }) => threat)).toEqual([30, other + 1]);
});

test('kw-permanent-01: Driven by Shadow cannot discard Valor', () => {
  const hostOf = (title) =>
    shadowed('Driven by Shadow', ['Gimli'], { heroes: [bearing('Gimli', title)] }).card(title).host;
  expect([hostOf('Valor'), hostOf('Dwarven Axe')]).toEqual(['Gimli', undefined]);
});

test.skipIf(!hasReference)(
  'kw-permanent-02: a fallen hero’s boon leaves the game and the pool',
  { timeout: 30_000 },
  () => {
    const c = campaignAt({ profile: withCatalogue(scratchProfile()) });
    c.amend({ earned: [c.earned('Tireless Ranger', { hero: 'Aragorn' })] });
    c.start().setUp().destroy('Aragorn');
    expect(c.copies('Tireless Ranger')).toMatchObject([{ zone: 'removed' }]);
    expect(c.declare('win').pool).toEqual(["Mendor's Support 0"]);
  },
);
