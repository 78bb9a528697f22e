// The memory of all of the app's processes, against an empty window's and over many whole games.
// Linux shares pages out between processes (PSS); elsewhere working sets count them in each.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { launchElectron, root } from '#tests/e2e/launch.ts';
import { decide, newGame, playUntil } from '#tests/e2e/player.ts';
import { writeEmptyApp } from './empty-window.ts';
import { benchFolder, report } from './measure.ts';

const GAMES = 20;
/** Played first, so that loading and compiling the code is not taken for growth. */
const WARM_UP_GAMES = 5;
const SETTLE_MS = 3000;
const MEASURE = process.platform === 'linux' ? 'PSS' : 'working sets';
const MB = 2 ** 20;

const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');

/** In bytes, with every descendant: Electron's own list leaves out the zygotes. */
function pssOf(pid, field) {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => read(pid, `task/${thread}/children`).match(/\d+/g) ?? [],
  );
  const own =
    1024 * Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(read(pid, 'smaps_rollup'))[1]);
  return children.reduce((sum, child) => sum + pssOf(child, field), own);
}

async function megabytesOf(app, field = 'Pss') {
  await setTimeout(SETTLE_MS);
  if (process.platform === 'linux') return pssOf(await app.evaluate(() => process.pid), field) / MB;
  const processes = await app.evaluate(({ app }) => app.getAppMetrics());
  return processes.reduce((sum, { memory }) => sum + memory.workingSetSize * 1024, 0) / MB;
}

/** What is still held once the garbage is collected, which is where a leak would show. */
async function heldBy(app, page) {
  const devTools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 2; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const { nodes } = await devTools.send('Memory.getDOMCounters');
  await devTools.detach();
  const mainHeap = await app.evaluate(() => (globalThis.gc(), process.memoryUsage().heapUsed));
  // Without mapped files, whose share moves whenever another program loads the same library.
  const all = await megabytesOf(app, 'Pss_Anon');
  return { pageHeap: usedSize / MB, mainHeap: mainHeap / MB, nodes, all };
}

/** Runs in the page. */
async function answer(clicks: string[]) {
  const answered = new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.querySelector('.prompt'), { attributeFilter: ['data-prompt'] });
  });
  for (const selector of clicks) {
    document.querySelector(selector).click();
    await Promise.resolve();
  }
  document.querySelector('[data-callout] [data-option]')?.click();
  await answered;
  await new Promise(requestAnimationFrame);
}

async function playOut(page) {
  for (let clicks; (clicks = await page.evaluate(decide));) await page.evaluate(answer, clicks);
  await page.getByRole('dialog').getByRole('button', { name: 'Home' }).click();
}

async function withApp(args, use) {
  const app = await launchElectron([...args, '--js-flags=--expose-gc']);
  try {
    const page = await app.firstWindow();
    await page.getByRole('heading').first().waitFor();
    return await use(app, page);
  } finally {
    await app.close();
  }
}

const folder = benchFolder();
const empty = await withApp([writeEmptyApp(folder)], (app) => megabytesOf(app));
report(`empty Electron window, ${MEASURE}`, empty, 'MB');

await withApp([root, '--data-dir', join(folder, 'profile')], async (app, page) => {
  await newGame(page, { seed: 'memory' });
  await playUntil(page, 'prompt.commit', 3);
  const open = await megabytesOf(app);
  report('Mathom in the third round of a game', open, 'MB');
  report('against the empty window', open / empty, '×', '2 ×');
  await playOut(page);

  let played = 1;
  async function heldAfter(games) {
    while (played < games) {
      await newGame(page, { seed: `memory ${played++}` });
      await playOut(page);
    }
    // The same table each time, so that the two readings compare.
    await newGame(page, { seed: 'memory' });
    const held = await heldBy(app, page);
    await playOut(page);
    played++;
    return held;
  }
  const before = await heldAfter(WARM_UP_GAMES);
  const after = await heldAfter(WARM_UP_GAMES + GAMES);
  report(`allocated after ${WARM_UP_GAMES} games, with the garbage collected`, before.all, 'MB');
  report(`growth over ${GAMES} more games, all processes`, after.all - before.all, 'MB', 'none');
  report('of the page’s heap', after.pageHeap - before.pageHeap, 'MB');
  report('of the main process’s heap', after.mainHeap - before.mainHeap, 'MB');
  report('of the page’s nodes', after.nodes - before.nodes, 'nodes');
});
