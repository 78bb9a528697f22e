import { spawnSync } from 'node:child_process';
import { expect, test } from './fixtures.ts';
import { root } from './launch.ts';

test('the page has no Node, and malformed calls are refused', async ({ launch }) => {
  const { page } = await launch();
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual([
    'undefined',
    'undefined',
  ]);
  for (const call of [
    ['settings.set', { theme: 'plaid' }],
    ['constructor', undefined],
  ]) {
    const reply = await page.evaluate((args) => window.mathom.call(...args), call);
    expect(reply).toMatchObject({ ok: false, reason: { key: 'app.badCall' } });
  }
  expect(await page.evaluate(() => window.mathom.call('settings.get'))).toMatchObject({
    value: { theme: 'dark' },
  });
});

test('a second start on the same profile hands over to the first', async ({ launch, dataDir }) => {
  const { app } = await launch();
  await app.evaluate(({ app }) => void app.on('second-instance', () => (globalThis.asked = true)));
  const second = spawnSync(process.execPath, [`${root}/scripts/mathom.js`, '--data-dir', dataDir], {
    timeout: 60_000,
  });
  expect(second.status).toBe(0);
  await expect.poll(() => app.evaluate(() => globalThis.asked)).toBe(true);
  expect(app.windows()).toHaveLength(1);
});
