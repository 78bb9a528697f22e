import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';
import { ask } from './controls.ts';

test('in French, a date is typed day first or picked, and must be whole', async ({ launch }) => {
  const { page } = await launch();
  const { keyboard } = page;
  await ask(page, 'settings.set', { language: 'fr' });
  await page.getByRole('button', { name: 'Journal', exact: true }).click();
  await page.getByRole('button', { name: 'Noter une partie', exact: true }).click();
  await page.getByRole('combobox', { name: 'Quête' }).fill('anduin');
  await page
    .getByRole('option', { name: /Anduin/ })
    .first()
    .click();

  const day = page.getByRole('spinbutton', { name: 'Jour' });
  await day.click();
  await keyboard.type('03042021');
  await page.getByRole('button', { name: 'Choisir dans un calendrier' }).click();
  await expect(page.getByRole('button', { name: 'samedi 3 avril 2021' })).toBeFocused();
  await expectAccessible(page, 'the calendar');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await expect(day).toHaveText('10');

  await day.press('Backspace');
  await day.press('Backspace');
  await day.press('Enter');
  await expect(page.locator('input:invalid')).toBeFocused();
  await day.click();
  await keyboard.type('11');
  await keyboard.press('Enter');
  await expect(page.getByRole('article')).toContainText('11 avr. 2021');
});
