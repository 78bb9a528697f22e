// Games a second on the built worker, in whichever runtime runs this file.
import { join } from 'node:path';
import { LabPool } from '#main/lab/pool.ts';
import { setupFor } from '#tests/lab/support.ts';
import { percentile, report } from './measure.ts';

const BUILT_WORKER = join(import.meta.dirname, '..', '..', 'out', 'main', 'lab.js');
const GAMES_A_WORKER = 1000;
const WARM_UPS = 3;
const SAMPLES = 11;

const trials = [
  { deck: 'core-leadership', workers: 1, aim: 'at least 500' },
  { deck: 'core-leadership', workers: 2, aim: '' },
  { deck: 'dwarves-of-durin', workers: 1, aim: 'at least 150' },
].map((trial) => ({ ...trial, pool: new LabPool(trial.workers, BUILT_WORKER), speeds: [] }));

// They take turns, because a shared machine's speed drifts. Every sample has seeds of its own.
for (let sample = 0; sample < WARM_UPS + SAMPLES; sample++) {
  for (const { deck, workers, pool, speeds } of trials) {
    const setups = [setupFor([deck], 'passage-through-mirkwood', `sample ${sample}`)];
    const started = performance.now();
    const { games } = await pool.run({ setups, bot: 'fast', games: GAMES_A_WORKER * workers });
    speeds.push((1000 * games) / (performance.now() - started));
  }
}

const warm = ({ speeds }, share) => percentile(speeds.slice(WARM_UPS), share);

console.log(process.versions.electron ? ' in Electron, as the app' : ' in Node, as the command');
for (const trial of trials) {
  const { deck, workers, aim, pool, speeds } = trial;
  report(`fast, ${deck}, ${workers} worker(s): median`, warm(trial, 0.5), 'games/s', aim);
  report('  slowest sample', warm(trial, 1 / SAMPLES), 'games/s');
  report('  quickest sample', warm(trial, 1), 'games/s');
  report('  from cold', speeds[0], 'games/s');
  await pool.close();
}
report(
  'two workers against one',
  warm(trials[1], 0.5) / warm(trials[0], 0.5),
  'times',
  'at least 1.7',
);
