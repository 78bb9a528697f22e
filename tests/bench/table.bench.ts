// Answer-to-paint over whole games in the real window, with motion on. Each sample runs from the
// click that answers until the page has finished the frame that shows the next prompt.
import { launchMathom } from '#tests/e2e/launch.ts';
import { decide, newGame } from '#tests/e2e/player.ts';
import { benchFolder, percentile, report } from './measure.ts';

const GAMES = [
  { quest: 'Passage Through Mirkwood', decks: ['Leadership'], mode: 'Easy', seed: 'bench' },
  { quest: 'Passage Through Mirkwood', decks: ['Spirit', 'Tactics'], mode: 'Easy', seed: 'bench' },
  { quest: 'Journey Along the Anduin', decks: ['Leadership', 'Lore'], mode: 'Easy', seed: 'bench' },
];

/** Runs in the page. */
async function timeAnswer(clicks: string[]) {
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
    );
  for (const selector of clicks.slice(0, -1)) {
    document.querySelector(selector).click();
    await painted();
  }
  // A player reads the prompt first, by which time the cards have come to rest.
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise((resolve) => setTimeout(resolve, 20));

  const answered = new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.querySelector('.prompt'), { attributeFilter: ['data-prompt'] });
  });
  const start = performance.now();
  document.querySelector(clicks.at(-1)).click();
  await Promise.resolve();
  document.querySelector('[data-callout] [data-option]')?.click();
  await answered;
  await painted();
  return performance.now() - start;
}

const folder = benchFolder();
const { app, page } = await launchMathom(folder);
const games = [];
try {
  for (const game of GAMES) {
    await newGame(page, game);
    const samples = [];
    for (let clicks; (clicks = await page.evaluate(decide));)
      samples.push(await page.evaluate(timeAnswer, clicks));
    games.push(samples);
    await page.getByRole('dialog').getByRole('button', { name: 'Home' }).click();
  }
} finally {
  await app.close();
}

const all = games.flat();
const late = games.flatMap((samples) => samples.slice(-Math.ceil(samples.length / 4)));
report(
  `answer to paint, median of ${all.length} in ${games.length} games`,
  percentile(all, 0.5),
  'ms',
);
report('answer to paint, 95th percentile', percentile(all, 0.95), 'ms', '50 ms');
report('the same, in the last quarter of each game', percentile(late, 0.95), 'ms', '50 ms');
