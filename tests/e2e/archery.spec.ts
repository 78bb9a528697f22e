import { expect, test } from './fixtures.ts';
import { answering, click, newGame, playUntil, promptOf } from './player.ts';

test('Archery is shared out by clicks, and dealt together', async ({ launch }) => {
  const { page } = await launch();
  await newGame(page, { quest: 'The Drúadan Forest', decks: ['Leadership', 'Spirit'], seed: 'a' });
  await playUntil(page, 'prompt.assignDamage');
  await expect(promptOf(page)).toContainText('Share out 6 damage.');

  const card = (name) => `[data-handle][data-name^="${name}"]`;
  await click(page, card('Aragorn'));
  await expect(page.locator('[data-main]')).toBeDisabled();
  for (const name of ['Aragorn', 'Aragorn', 'Théodred', 'Théodred', 'Dúnhere'])
    await click(page, card(name));
  await answering(page, () => page.locator('[data-main]').click());

  for (const line of ['Aragorn takes 3', 'Théodred takes 2', 'Dúnhere takes 1'])
    await expect(page.getByRole('log')).toContainText(`${line} damage. (Archery)`);
});
