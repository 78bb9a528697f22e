import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './axe.ts';
import { answerDialogs, button } from './controls.ts';
import { expect, test } from './fixtures.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const group = (within, name) => within.getByRole('group', { name, exact: true });
const journal = (page) => page.getByRole('list', { name: 'Journal' }).getByRole('listitem');

async function type(within, label, ...names) {
  for (const name of names) {
    const field = within.getByRole('combobox', { name: label });
    await field.fill(name);
    await field.press('Enter');
  }
}

async function save(dialog, name = 'Save') {
  await button(dialog, name).click();
  await expect(dialog).toBeHidden();
}

async function expectWhole(page) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fridays <b>&</b> more');
  await expect(region(page, 'Ann')).toContainText(/30\s+Aragorn\s+Glóin\s+Denethor\s+.*\+1/);
  await expect(region(page, 'Player 2')).toContainText(/Éowyn\s+Farmer Giles\s+.*\+1/);
  await expect(region(page, 'Fallen heroes')).toContainText('Théodred');
  await expect(region(page, 'Campaign pool')).toContainText(
    /Boons\s+Valor\s+on Farmer Giles · Permanent\s+Burdens\s+Cold Feet\s+Ann\s*$/,
  );
  await expect(region(page, 'Notes')).toContainText('Prisoner: Glóin');
  await expect(region(page, 'Next scenario')).toContainText('Escape from Dol Guldur');
  await expect(journal(page)).toHaveText([
    /Ann takes Denethor in place of the fallen Théodred/,
    /Won · score 140.*Lost with their hero: Valor \(on Théodred\)/s,
    /Lost ·.*The <i>troll<\/i>\./s,
    /Won · score 120/,
  ]);
}

test('a tabletop campaign is entered, found whole after a restart, exported and corrected', async ({
  launch,
  dataDir,
}) => {
  let { app, page } = await launch();
  let dialog = page.getByRole('dialog');
  await button(page.getByRole('navigation'), 'Campaigns').click();
  await page.getByRole('button', { name: /^Revised Core Set/ }).click();
  await dialog.getByLabel('Name of the campaign').fill('Fridays <b>&</b> more');
  await group(dialog, 'Player 1').getByLabel('Name (optional)').fill('Ann');
  await expect(dialog.getByRole('option', { name: /Leadership/ }).first()).toBeAttached();
  await type(group(dialog, 'Player 1'), 'Add a hero', 'aragorn', 'theod', 'gloin');
  await button(dialog, 'Add a player').click();
  await type(group(dialog, 'Player 2'), 'Add a hero', 'eowyn', 'Farmer Giles');
  await save(dialog, 'Begin the campaign');

  await button(page, 'Enter a result').click();
  await button(dialog, 'Score calculator').click();
  await dialog
    .getByLabel(/threat.*, Ann/i)
    .first()
    .fill('40');
  await dialog.getByLabel(/rounds/i).fill('8');
  await type(dialog, 'Add a boon', 'Cold Feet');
  await group(dialog, 'Cold Feet').getByLabel('Kind of card').selectOption('Burden');
  await group(dialog, 'Cold Feet').getByLabel('Held by').selectOption('Ann');
  await save(dialog);

  await button(page, 'Enter a result').click();
  await dialog.getByRole('radio', { name: 'Lost' }).check();
  await dialog.getByLabel('Notes').fill('The <i>troll</i>.');
  await page.keyboard.press('Escape');
  await expect(dialog).toContainText('This has not been saved');
  await save(dialog);
  await expect(region(page, 'Next scenario')).toContainText('attempt 2');

  await button(page, 'Enter a result').click();
  await dialog.getByLabel('Score', { exact: true }).fill('140');
  await dialog.getByRole('checkbox', { name: 'Théodred' }).check();
  for (const hero of ['Théodred', 'Farmer Giles']) {
    await button(dialog, 'Valor').click();
    await expect(dialog.getByRole('alert')).toContainText('Valor is Permanent');
    await group(dialog, 'Valor').last().getByLabel('Held by').selectOption(hero);
  }
  await dialog.getByLabel('Prisoner').selectOption('Glóin');
  await expectAccessible(page, 'entering a result');
  await save(dialog);

  await button(page, 'Change heroes').click();
  await type(dialog, 'Replace Théodred with', 'Éowyn');
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('Éowyn is listed twice');
  await expectAccessible(page, 'changing heroes');
  await button(dialog, 'Remove Éowyn').click();
  await type(dialog, 'Replace Théodred with', 'Denethor');
  await save(dialog);
  await expectWhole(page);

  await app.close();
  ({ app, page } = await launch());
  dialog = page.getByRole('dialog');
  await button(page, 'Continue the campaign').click();
  await expectWhole(page);
  expect(await page.evaluate(() => window.mathom.call('questLog.find', {}))).toMatchObject({
    value: { wins: 2, ids: { length: 3 } },
  });

  const file = join(dataDir, 'log.md');
  await answerDialogs(app, file);
  await button(page, 'Print or export').click();
  await expect(page.getByRole('article')).toContainText('The <i>troll</i>.');
  await button(page, 'Save as Markdown').click();
  await expect(page.getByText('Saved as log.md')).toBeVisible();
  expect(readFileSync(file, 'utf8')).toContain('- Valor (on Farmer Giles)');
  await button(page, 'Back to the campaign').click();

  await button(journal(page).last(), 'Correct').click();
  await dialog.getByRole('checkbox', { name: 'Farmer Giles' }).check();
  await save(dialog);
  await expect(page.getByText('2 entries no longer fit')).toBeVisible();
  await expect(region(page, 'Campaign pool')).not.toContainText('Valor');
  await expectAccessible(page, 'a campaign with flagged entries');
  await button(journal(page).nth(2), 'Insert a change of heroes before this').click();
  await button(dialog, 'None available').click();
  await save(dialog);
  await expect(page.getByText('no longer fit')).toBeHidden();
  await expect(region(page, 'Campaign pool')).toContainText('Valor');
  await expect(region(page, 'Player 2')).toContainText('Threat penalty +2');
});
