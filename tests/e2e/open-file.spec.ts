import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeOctgnDeck } from '#tests/support/octgn-deck.ts';
import { expect, test } from './fixtures.ts';
import { launchElectron, root } from './launch.ts';

test('a deck file opened from the system leads to the import screen', async ({ dataDir }) => {
  const first = pathToFileURL(writeOctgnDeck(dataDir, 'First één.o8d')).href;
  const app = await launchElectron([root, '--data-dir', dataDir, first]);
  const page = await app.firstWindow();
  const name = page.getByLabel('Deck name');
  const openAsMacOs = (file) =>
    app.evaluate(({ app }, file) => app.emit('open-file', { preventDefault() {} }, file), file);
  try {
    await test.step('as an argument of the first start', async () => {
      await expect(name).toHaveValue('First één');
      await expect(page.getByRole('main')).toContainText(/Aragorn.*Feint/s);
    });

    await test.step('of a second start, in another folder, which hands over and ends', async () => {
      await page.getByRole('navigation').getByRole('button', { name: 'Lab' }).click();
      writeOctgnDeck(dataDir, 'Second deck.O8D');
      const line = [join(root, 'scripts', 'mathom.js'), 'Second deck.O8D', '--data-dir', dataDir];
      expect(spawnSync(process.execPath, line, { cwd: dataDir, timeout: 120_000 }).status).toBe(0);
      await expect(name).toHaveValue('Second deck');
      expect(app.windows()).toHaveLength(1);
    });

    await test.step('by the event that macOS sends', async () => {
      await openAsMacOs(writeOctgnDeck(dataDir, 'Third.o8d'));
      await expect(name).toHaveValue('Third');
    });

    await test.step('a missing or damaged one is explained, and what was typed stays', async () => {
      const source = page.getByLabel('Deck list or RingsDB link');
      await source.fill('3x Feint');
      await openAsMacOs(join(dataDir, 'gone.o8d'));
      await expect(page.getByRole('alert')).toContainText('gone.o8d');
      writeFileSync(join(dataDir, 'cut.o8d'), '<?xml version="1.0"?><deck><section name="He');
      await openAsMacOs(join(dataDir, 'cut.o8d'));
      await expect(page.getByRole('alert')).toContainText('XML');
      await expect(source).toHaveValue('3x Feint');
    });
  } finally {
    await app.close();
  }
});
