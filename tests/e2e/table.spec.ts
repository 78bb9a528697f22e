import { once } from 'node:events';
import { expect, test } from './fixtures.ts';
import { answering, click, newGame, play, playUntil, promptOf } from './player.ts';

const WINNING = { decks: ['Leadership'], mode: 'Easy', seed: 'ash' };

/** Everything that the table says about the game. */
const tableOf = (page) =>
  page.evaluate(() => ({
    prompt: document.querySelector('.prompt').textContent,
    round: document.querySelector('[data-round]').textContent,
    cards: [...document.querySelectorAll('[data-handle], [data-pile]')].map(
      (card) => card.dataset.name,
    ),
    log: document.querySelector('[role=log]').textContent,
  }));
const zone = (page, name) => page.getByRole('group', { name, exact: true });
const handOf = (page) =>
  zone(page, 'Hand')
    .getByRole('button')
    .evaluateAll((cards) => cards.map((card) => card.dataset.name));
const press = (page, key) => answering(page, () => page.keyboard.press(key));

test('one click starts a first game, and the whole table fits the window', async ({ launch }) => {
  const { page } = await launch();
  await page.getByRole('button', { name: /Play with .*Leadership/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Passage Through Mirkwood');
  await expect(zone(page, 'Heroes').getByRole('button')).toHaveText(
    Array(3).fill(/Aragorn|Théodred|Glóin/),
  );
  expect(await handOf(page)).toHaveLength(6);
  for (const card of await page.locator('[data-handle], [data-pile]').all())
    await expect(card).toBeInViewport({ ratio: 1 });
});

test('a seeded game is won by clicks, scored, and played again', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, WINNING);
  const opening = await handOf(page);
  await play(page);

  const end = page.getByRole('dialog', { name: 'Victory' });
  const figure = async (name) =>
    Number(
      (await end.getByRole('row', { name }).getByRole('cell').last().innerText()).replace('−', '-'),
    );
  const parts = await Promise.all(
    [/Final threat/, /dead heroes/, /Damage on heroes/, /completed round/, /Victory points/].map(
      figure,
    ),
  );
  const onTable = await page.evaluate(() => ({
    threat: Number(document.querySelector('[role=meter]').ariaValueNow),
    damage: [...document.querySelectorAll('[data-zone=heroes] [data-token=damage]')].reduce(
      (sum, token) => sum + Number(token.textContent),
      0,
    ),
    round: Number(/\d+/.exec(document.querySelector('[data-round]').textContent)),
  }));
  expect([parts[0], parts[2], parts[3]]).toEqual([
    onTable.threat,
    onTable.damage,
    10 * (onTable.round - 1),
  ]);
  expect(await figure(/^Score/)).toBe(parts.reduce((sum, part) => sum + part));

  await end.getByRole('button', { name: 'Again, same shuffle' }).click();
  await expect(page.locator('[data-round]')).toHaveText('Setup');
  expect(await handOf(page)).toEqual(opening);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Concede' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await page
    .getByRole('dialog', { name: 'Defeat' })
    .getByRole('button', { name: 'Again, new shuffle' })
    .click();
  await expect(promptOf(page)).toContainText('Keep this hand');
  expect(await handOf(page)).not.toEqual(opening);
});

test('killed in the middle of a prompt, the app reopens on that prompt', async ({ launch }) => {
  const first = await launch();
  await newGame(first.page, WINNING);
  await playUntil(first.page, 'prompt.pay', 2);
  const before = await tableOf(first.page);
  const exited = once(first.app.process(), 'exit');
  first.app.process().kill('SIGKILL');
  await exited;

  const { page } = await launch();
  await expect(promptOf(page)).toContainText('Pay');
  expect(await tableOf(page)).toEqual(before);
  await press(page, 'Space');
  await press(page, 'Control+z');
  expect(await tableOf(page)).toEqual(before);
});

test('by keyboard: taking back, undo and redo, why not, and the quest forecast', async ({
  launch,
}) => {
  const { page } = await launch();
  await newGame(page, WINNING);
  await playUntil(page, 'prompt.window.planning');
  const planning = await tableOf(page);

  await page.keyboard.press('ArrowRight');
  await press(page, 'Enter');
  await expect(promptOf(page).getByRole('button', { name: 'Take back' })).toBeVisible();
  await press(page, 'Escape');
  expect(await tableOf(page)).toEqual(planning);

  await playUntil(page, 'prompt.commit');
  const forecast = page.getByRole('status', { name: 'Forecast' });
  await expect(forecast).toContainText('Threat rises by 3');
  await page.keyboard.press('a');
  await expect(forecast).toContainText(/\d progress/);
  await page.keyboard.press('a');
  const committing = await tableOf(page);
  await press(page, 'Space');
  const after = await tableOf(page);
  expect(after).not.toEqual(committing);
  await press(page, 'Control+z');
  expect(await tableOf(page)).toEqual(committing);
  await press(page, 'Control+y');
  expect(await tableOf(page)).toEqual(after);

  await playUntil(page, 'prompt.window.planning', 2);
  await click(page, '[data-zone=heroes] [data-name^=Glóin]');
  await expect(page.getByRole('alert')).toHaveText(
    'Its response will be offered when its moment comes.',
  );
});

test('two games are kept apart, and one can be deleted', async ({ launch }) => {
  const { page } = await launch();
  const home = () => page.getByRole('button', { name: 'Home' }).click();
  await newGame(page, WINNING);
  await playUntil(page, 'prompt.commit');
  const mirkwood = await tableOf(page);
  await home();
  await newGame(page, {
    quest: 'Journey Along the Anduin',
    decks: ['Spirit', 'Tactics'],
    seed: 'two',
  });
  await expect(page.getByRole('meter')).toHaveCount(2);
  await home();

  const games = page.getByRole('region', { name: 'Games in progress' });
  await games.getByRole('button', { name: /^Passage Through Mirkwood/ }).click();
  await promptOf(page).waitFor();
  expect(await tableOf(page)).toEqual(mirkwood);
  await home();
  await games.getByRole('button', { name: /Delete.*Mirkwood/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(games.getByRole('listitem')).toHaveText([/Anduin/]);
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('meter')).toHaveCount(2);
});

test('the table and its log turn French in the middle of a game', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, WINNING);
  await playUntil(page, 'prompt.commit');
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByLabel('Language').selectOption('Français');
  await expect(page.getByRole('status', { name: 'Prévision' })).toContainText('1 carte à révéler');
  await expect(page.getByRole('log')).toContainText('Vous piochez');
  await expect(page.getByRole('log')).not.toContainText(/You |Round/);
});

test('full control, passing until a phase, and a response that is always used', async ({
  launch,
}) => {
  const { page } = await launch();
  await newGame(page, { decks: ['Lore'], seed: 'stops' });
  await playUntil(page, 'prompt.window.planning');
  await page.getByRole('button', { name: 'Beravor, Resources 1' }).click({ button: 'right' });
  await expect(page.getByLabel('When to use Beravor')).toBeVisible();
  await page.keyboard.press('Escape');
  await playUntil(page, 'prompt.commit');
  await page.keyboard.press('f');
  await press(page, 'Space');
  await expect(promptOf(page)).toHaveAttribute('data-asks', 'prompt.window.afterCommitting');

  await answering(page, () => page.getByRole('button', { name: 'Combat', exact: true }).click());
  await play(page, async () => {
    const phase = await page.locator('[aria-current=step]').innerText();
    if (phase.trim() === 'Combat') return true;
    await expect(promptOf(page)).not.toHaveAttribute('data-kind', 'action');
    return false;
  });
  await expect(promptOf(page)).toHaveAttribute('data-asks', 'prompt.window.afterShadowsDealt');
  await page.keyboard.press('f');

  await page.getByRole('button', { name: 'Home' }).click();
  await newGame(page, WINNING);
  await playUntil(page, 'prompt.commit');
  await click(page, '[data-name^=Théodred]');
  await press(page, 'Space');
  await page.getByLabel('When to use Théodred').selectOption('Always');
  await answering(page, () => page.getByRole('button', { name: 'Undo' }).click());
  await click(page, '[data-name^=Théodred]');
  await press(page, 'Space');
  await expect(page.getByRole('log')).toContainText('You use Théodred');
});
