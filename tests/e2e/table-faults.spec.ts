import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { registry } from '#main/packs/index.ts';
import { DEFAULT_POLICY } from '#shared/game/policy.ts';
import { expectAccessible } from './axe.ts';
import { ask } from './controls.ts';
import { expect, test } from './fixtures.ts';
import { root } from './launch.ts';
import { answering, click, newGame, playUntil, promptOf } from './player.ts';

const idOf = (name) => [...registry.cards.values()].find((card) => card.name === name).id;

/** Makes a card's scripts throw, in the running app's own copy of the built-in cards. */
function breakScripts(app, name: string) {
  const chunks = join(root, 'out', 'main', 'chunks');
  const file = readdirSync(chunks).find(
    (each) => each.startsWith('packs-') && readFileSync(join(chunks, each), 'utf8').includes(name),
  );
  return app.evaluate(
    (_electron, [path, id]) => {
      const loaded = process.getBuiltinModule('node:module').createRequire(path)(path);
      const { cards } = Object.values(loaded).find((each) => each?.cards instanceof Map);
      for (const ability of cards.get(id).abilities)
        ability.effect = { ...ability.effect, run: () => null.run };
    },
    [join(chunks, file), idOf(name)],
  );
}

test('a card whose script fails is played by hand, and a crowded row hides no card', async ({
  launch,
}) => {
  const { app, page } = await launch();
  await breakScripts(app, 'Théodred');
  await newGame(page, { seed: 'ash' });
  await playUntil(page, 'prompt.commit');
  await click(page, '[data-name^=Théodred]');
  await answering(page, () => page.keyboard.press('Space'));
  await page.keyboard.press('1');

  const trouble = page.getByRole('dialog', { name: 'That did not work' });
  await expect(trouble).toContainText('Mathom failed while playing Théodred.');
  await expectAccessible(page, 'a script error');
  await trouble.getByRole('button', { name: 'Play it by hand' }).click();
  await expect(trouble).toBeHidden();
  await expect(page.getByRole('log')).toContainText('Théodred is played by hand from now on.');
  await expect(page.locator('[data-name^=Théodred]')).toContainText('By hand');
  await playUntil(page, 'prompt.window.planning', 2);

  // Sixteen more cards in the staging area, every other one with tokens, which want more room.
  const { openGame: id } = await ask(page, 'settings.get');
  let view = await ask(page, 'games.open', { id });
  async function use(move) {
    const prompt = view.prompt.number;
    view = await ask(page, 'games.byHand', { id, prompt, move, policy: DEFAULT_POLICY });
  }
  for (let n = 0; n < 16; n++) {
    await use({ tool: 'add', card: idOf('Forest Gate'), to: { zone: 'staging', area: 0 } });
    const card = view.areas[0].staging.at(-1).handle;
    if (n % 2) await use({ tool: 'tokens', card, token: 'progress', amount: 1 });
  }
  await page.reload();
  await promptOf(page).waitFor();
  // For each card, how many pixels along its middle a click would reach it.
  const reach = await page.locator('[data-zone=staging] [data-handle]').evaluateAll((cards) =>
    cards.map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      const points = Array.from({ length: width }, (_, dx) => [x + dx, y + height / 2]);
      return points.filter((point) => card.contains(document.elementFromPoint(...point))).length;
    }),
  );
  expect(reach).toHaveLength(view.areas[0].staging.length);
  expect(Math.min(...reach)).toBeGreaterThanOrEqual(12);
});
