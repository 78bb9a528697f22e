// Each figure runs from a click to the end of the frame that shows its result.
import { openProfile } from '#main/profile/profile.ts';
import { launchMathom } from '#tests/e2e/launch.ts';
import { logYears } from '#tests/quest-log/years.ts';
import { benchFolder, percentile, report, timeClick } from './measure.ts';

const STARTS = 5;
const folder = benchFolder();
const times = new Map<string, number[]>();

async function visit(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const tab = (name) => page.getByRole('tab', { name });
  async function time(what: string, target, selector: string) {
    await page.waitForTimeout(500);
    times.set(what, [...(times.get(what) ?? []), await timeClick(target, selector)]);
  }
  // A row is in the page before it has been measured and shown.
  const ROW = '[role=tabpanel] div:not([style*="hidden"]) > div > article';
  await page.getByRole('article').first().waitFor();
  await time('open the log', button('Quest log'), ROW);
  await time('open the map', tab('Map'), '.medal');
  await time('open the win rates', tab('Win rates'), 'tbody tr');
  await time('open the form', button('Log a game'), '[role=dialog] form');
}

const profile = openProfile(folder);
logYears(profile, 10_000);
profile.db.close();
for (let start = 0; start < STARTS; start++) {
  const { app, page } = await launchMathom(folder);
  await visit(page).finally(() => app.close());
}
for (const [what, samples] of times) {
  const aim = what === 'open the log' ? '200 ms' : '';
  report(
    `${what}, 10,000 entries, median of ${STARTS} starts`,
    percentile(samples, 0.5),
    'ms',
    aim,
  );
}
