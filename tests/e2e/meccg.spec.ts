import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SMALL_DATABASE } from '#tests/meccg/small-data.ts';
import { startCardSite } from '#tests/support/card-site.ts';
import { expectAccessible } from './axe.ts';
import { answerDialogs } from './controls.ts';
import { expect, test } from './fixtures.ts';

async function openCompanion(page) {
  await page.getByRole('button', { name: 'Other games' }).click();
  await page.getByRole('button', { name: /^Middle-earth C/ }).click();
  return {
    button: (name) => page.getByRole('button', { name, exact: true }),
    tab: (name) => page.getByRole('tab', { name }).click(),
    region: (name) => page.getByRole('region', { name, exact: true }),
    async pick(box, name) {
      await page.getByRole('combobox', { name: box }).fill(name);
      await page.keyboard.press('Enter');
    },
  };
}

test('the dice and the map work with no download, and are remembered', async ({ launch }) => {
  const { app, page } = await launch();
  const { button, tab, region } = await openCompanion(page);

  await tab('Dice');
  await button('Corruption points: more').click();
  const check = region('Corruption check');
  await expect(check.getByRole('row', { name: /Discarded/ })).toContainText('7/36');
  await check.getByRole('button', { name: 'Roll' }).click();
  const [, first, second, total] = /(\d) and (\d): (\d+)/
    .exec(await check.getByRole('status').innerText())
    .map(Number);
  expect(first + second).toBe(total);
  const outcome = total > 5 ? 'Unharmed' : total > 3 ? 'Discarded' : 'Eliminated';
  await expect(check.getByRole('status')).toContainText(outcome);
  await page.getByLabel('Fallen-wizard player').check();
  await expect(page.getByRole('row', { name: /The One Ring/ })).toContainText('1/12');
  await expectAccessible(page, 'dice');

  await tab('Under-deeps');
  await button('The Iron-deeps').press('Enter');
  await page.keyboard.press('ArrowDown');
  await expect(button('The Under-vaults')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(region('Safest route')).toContainText('65/108');
  await expect(region('Fastest route')).toContainText('12/7');
  await expect(page.locator('path.safest')).toHaveCount(2);
  await expect(page.locator('path.fastest')).toHaveCount(1);
  await expectAccessible(page, 'map');

  for (const [call, input] of [
    ['meccg.addDeck', { name: 3 }],
    ['meccg.saveDeck', { id: 1, deck: null }],
    ['meccg.saveTable', { journey: 'far' }],
  ]) {
    const reply = await page.evaluate((sent) => window.mathom.call(...sent), [call, input]);
    expect(reply).toEqual({ ok: false, reason: { key: 'app.badCall', params: { call } } });
  }
  await app.close();

  const again = await openCompanion((await launch()).page);
  await again.tab('Under-deeps');
  await expect(again.region('Safest route')).toContainText('65/108');
});

test('the cards are downloaded, and a deck and a table are made of them', async ({
  launch,
  dataDir,
}) => {
  const site = await startCardSite({ '/meccg/cards.json': '<html>' });
  try {
    const { app, page } = await launch(site.env);
    const { button, tab, region, pick } = await openCompanion(page);
    await expect(page.getByText('Card data by the Council of Elrond')).toBeVisible();
    expect(site.requests).toEqual([]);
    await button('Download the cards').click();
    await expect(page.getByRole('alert')).toContainText('is a web page');
    site.answers['/meccg/cards.json'] = SMALL_DATABASE;
    await button('Download the cards').click();

    await button('Import a deck').click();
    await page.locator('input[type=file]').setInputFiles({
      name: 'Supper.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from('2 Wandering Cook\n3 Corbeaux affamés\n1 Elevenses', 'latin1'),
    });
    await expect(page.getByRole('dialog')).toContainText(/Line 3\s+1 Elevenses/);
    await expectAccessible(page, 'import');
    await button('Save deck').click();

    const problems = page.getByRole('list', { name: 'Problems and advice' });
    await expect(problems).toContainText(/Wandering Cook: 2 copies.*Council of Elrond 1.3.1/s);
    await page.getByRole('searchbox').pressSequentially('souper3cook1');
    await expect(button('3 Second Supper')).toBeVisible();
    await expect(problems).not.toContainText('Wandering Cook');
    await page.keyboard.press('Control+z');
    await expect(problems).toContainText('Wandering Cook');
    await expectAccessible(page, 'editor');

    await page.getByRole('button', { name: /^2 Wandering/ }).focus();
    await page.keyboard.press('0');
    await expect(button('3 Second Supper')).toBeFocused();
    await page.keyboard.press('Control+z');
    await expect(page.locator('.name[tabindex="0"]')).toHaveText([/Second Supper/]);
    await page.getByLabel('Deck name').fill('Supper <i>late</i>');

    const filePath = join(dataDir, 'supper.deck');
    await answerDialogs(app, filePath);
    await button('Export').click();
    await button('Save as…').click();
    await expect(page.getByText('Saved as supper.deck')).toBeVisible();
    expect(readFileSync(filePath, 'latin1')).toMatch(/3 Second Supper \(TW\).*1 Elevenses/s);
    await button('Back to the decks').press('Enter');
    await expect(button('Wizard')).toBeFocused();
    await expect(page.getByRole('button', { name: /^Supper <i>late<\/i>/ })).toContainText(
      '9 cards',
    );

    await tab('Cards');
    await page.getByRole('searchbox').fill('loaf');
    await expect(page.getByRole('article')).toContainText('They steal <img src=x> a loaf.');

    await tab('Points');
    await pick('Add a card', 'pantry');
    await pick('Add a card', 'cuisinier');
    await expect(region('Stage points').getByRole('status')).toHaveText('3');
    const cook = page.getByLabel('Marshalling points of Wandering Cook');
    await expect(cook).toHaveValue('1');
    await page.getByLabel('Avatar in play').check();
    await page.getByLabel('Declared Fallen-wizard').selectOption('Gandalf');
    await expect(cook).toHaveValue('2');
    await page.getByLabel('You: Kills').fill('500');
    await expect(page.getByText('A whole number from -99 to 99')).toBeVisible();
    await page.getByLabel('You: Kills').fill('4');
    await expect(region('Final count')).toContainText('You lead by 8.');
    await expectAccessible(page, 'points');
    await button('Clear the table').click();
    await expect(cook).toBeHidden();
    await button('Undo').click();
    await expect(cook).toHaveValue('2');

    await tab('Company and site');
    await pick('Find the site', 'mill');
    const usable = page.getByRole('listitem').filter({ hasText: 'Use this card' });
    await expect(usable).toContainText('Hero');
    await pick('Add a character', 'scraper');
    await expect(page.getByText('Pot Scraper makes the company overt.')).toBeVisible();
    await expect(usable).toContainText('Minion');
    await expectAccessible(page, 'company');
    await pick('Find the site', 'den');
    await expect(page.getByText('Minion · Darkhaven')).toBeVisible();

    await page.evaluate(() => window.mathom.call('settings.set', { language: 'fr' }));
    await expect(page.getByText('Racle-marmite dévoile la compagnie.')).toBeVisible();
  } finally {
    site.close();
  }
});
