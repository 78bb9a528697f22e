import { expectAccessible } from './axe.ts';
import { expect, test } from './fixtures.ts';

async function open(launch) {
  const { app, page } = await launch();
  await page.getByRole('navigation').getByText('Other games').click();
  await page.getByRole('button', { name: 'Strategy Battle Game' }).click();
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const tab = (name) => page.getByRole('tab', { name }).click();
  const odds = page.getByRole('region', { name: 'The odds' });
  const chance = (text) => odds.locator('.events li').filter({ hasText: text });
  const side = (name) => page.getByRole('region', { name, exact: true });
  return { app, page, press, tab, odds, chance, side };
}

test('the odds of each kind of roll, and the reference', async ({ launch }) => {
  const { page, press, tab, odds, chance, side } = await open(launch);
  const [good, evil] = [side('Good'), side('Evil')];
  await expect(page.getByText('2018 rules', { exact: true })).toBeVisible();

  await good.getByLabel('Model', { exact: true }).selectOption('Warrior');
  await good.getByLabel('Fight', { exact: true }).fill('4');
  await expect(chance('Good wins the duel')).toContainText('7/12');
  await good.getByLabel('Banner within 3″').check();
  await expect(chance('Good wins the duel')).toContainText('161/216');
  await expect(chance('Orc is slain')).toContainText('161/648');

  await evil.getByLabel('Strength').fill('11');
  await expect(evil.getByRole('alert')).toHaveText('Strength must be a whole number from 1 to 10.');
  await expect(odds.getByRole('button', { name: 'Roll it' })).toBeDisabled();
  await evil.getByLabel('Strength').fill('3');
  await evil.getByLabel('Special attack').selectOption('Feint');
  await expect(evil.getByRole('alert')).toContainText('can Stab but not Feint');
  await evil.getByLabel('Special attack').selectOption('Stab');
  await page.keyboard.press('Control+Enter');
  await expect(side('This roll').getByRole('heading')).toHaveText(/(Good|Evil) wins the duel/);
  await expect(
    side('This roll')
      .getByRole('img', { name: /A die showing/ })
      .nth(1),
  ).toBeVisible();
  await expectAccessible(page, 'a fight');
  await press('Put the dice away');
  await expect(odds.getByRole('button', { name: 'Roll it' })).toBeFocused();

  await evil.getByLabel('Special attack').selectOption('None');
  for (const band of [good, evil]) {
    for (let more = 0; more < 3; more++) await press('Add a model', band);
    await expect(band.getByLabel('Model', { exact: true }).last()).toBeFocused();
    for (const list of await band.getByLabel('Model', { exact: true }).all())
      await list.selectOption('Captain');
  }
  await expect(odds).toContainText('estimated from 10,000 rolls', { timeout: 30_000 });

  await press('Shooting');
  await page.getByLabel('Number').fill('1');
  await press('Wall, hedge or model (4+): more');
  await expect(chance('Orc is slain')).toContainText('1/24');
  await press('Courage');
  await page.getByLabel('War horn').check();
  await expect(chance('The test is passed')).toContainText('13/18');
  await press('Magic');
  await page.getByLabel('Will spent to cast').fill('5');
  await expect(page.getByRole('alert')).toHaveText('Wizard has only 4 Will to spend.');
  await page.getByLabel('Will spent to cast').fill('2');
  await expect(chance('The power takes effect')).toContainText('29/108');
  await press('Terrain');
  await page.getByLabel('Test').selectOption('Swim');
  await page.getByLabel('Shield').check();
  await expect(chance('Drowns')).toContainText('1/3');
  await press('Siege');
  await page.getByLabel('Weapon').selectOption('Battering ram');
  await expect(chance('At least one wound')).toContainText('1/3');

  await tab('Reference');
  await expect(page.getByRole('table', { name: 'Wound chart' })).toBeVisible();
  await page.getByRole('searchbox').fill('trait de tenebres');
  await expect(page.getByRole('article')).toHaveText(/Black Dart.*A Strength 9 hit/s);
  await expectAccessible(page, 'the reference');
  await page.evaluate(() => window.mathom.call('settings.set', { language: 'fr' }));
  await expect(page.getByRole('article')).toContainText('Une touche de Force 9.');
});

test('a typed profile joins a force, fights a battle and feeds the odds', async ({ launch }) => {
  const { app, page, press, tab, side } = await open(launch);
  await tab('Profiles');
  await press('Add the rulebook’s examples');
  await expect(page.getByRole('article')).toHaveCount(4);
  await expect(page.getByRole('button', { name: 'New profile' })).toBeFocused();
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Defence').fill('0');
  await press('Save');
  await expect(dialog.getByRole('alert')).toHaveText([
    /Give the profile a name/,
    /Defence must be/,
  ]);
  await expect(dialog.getByLabel('Name')).toBeFocused();
  await expectAccessible(page, 'a profile');
  await dialog.getByLabel('Name').fill('Ranger <b>');
  await dialog.getByLabel('Points').fill('8');
  await dialog.getByLabel('Defence').fill('4');
  await press('Add a special rule…');
  await page.getByRole('menuitem', { name: 'Woodland Creature' }).click();
  await press('Save');
  await expect(page.getByRole('article', { name: 'Ranger <b>' })).toContainText(
    'Woodland Creature',
  );

  await tab('Forces');
  await press('New force');
  await expect(page.getByLabel('Name')).toBeFocused();
  await page.keyboard.type('Ithilien');
  await expect(page.getByLabel('Name')).toHaveValue('Ithilien');
  for (const name of ['Faramir', 'Ranger']) {
    await press('Add a profile…');
    await page.getByRole('menuitem', { name }).click();
  }
  await page.getByRole('group', { name: 'Ranger' }).getByLabel('Models').fill('3');
  await page.getByLabel('Points limit').fill('100');
  await expect(page.getByRole('heading', { name: '104 points' })).toBeVisible();
  await expect(page.getByText('4 points over the limit')).toBeVisible();

  await tab('Battle');
  await press('New battle');
  await press('Begin the battle');
  await expect(page.getByRole('button', { name: 'Roll for priority' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Next phase' })).toBeFocused();
  await expect(page.getByRole('button', { name: 'Has priority' })).toHaveCount(1);
  for (let lost = 0; lost < 3; lost++) await press('Models: less', side('Good'));
  await expect(side('Good')).toContainText('Broken when the next turn starts');
  await press('End');
  await press('Next turn');
  await expect(side('Good')).toContainText('Broken: test Courage');
  await press('Might: less');
  await press('Odds of a fight for Faramir, Captain of Gondor');
  await expect(side('Good').getByLabel('Model', { exact: true })).toBeFocused();
  await expect(side('Good').getByLabel('Might', { exact: true })).toHaveValue('2');
  await tab('Battle');
  await press('Might: less');
  await expectAccessible(page, 'the tracker');
  await tab('Odds');
  await expect(side('Good').getByLabel('Might', { exact: true })).toHaveValue('1');
  await app.close();

  const again = await open(launch);
  await again.tab('Battle');
  await expect(again.page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
  for (let move = 0; move < 3; move++) await again.page.keyboard.press('Control+z');
  await expect(again.page.getByRole('heading', { name: 'Turn 1' })).toBeVisible();
  await again.press('Redo');
  await expect(again.side('Good')).toContainText('Broken: test Courage');
});
