// The bots' speed, on the real worker pool. Each figure is taken once the workers are warm.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { newBot } from '#main/lab/bots/index.ts';
import { numbered } from '#main/lab/experiment.ts';
import { playGame } from '#main/lab/play-game.ts';
import { LabPool } from '#main/lab/pool.ts';
import { registry } from '#main/packs/index.ts';
import { setupFor } from '#tests/lab/support.ts';
import { percentile, report } from './measure.ts';

const WARM_UP = 1500;
const STARTER = 'dwarves-of-durin';

async function gamesPerSecond(deck, workers, games) {
  const pool = new LabPool(workers);
  const experiment = { setups: [setupFor([deck])], bot: 'fast' };
  await pool.run({ ...experiment, games: WARM_UP * workers });
  const started = performance.now();
  await pool.run({ ...experiment, games });
  const seconds = (performance.now() - started) / 1000;
  await pool.close();
  return games / seconds;
}

const alone = await gamesPerSecond('core-leadership', 1, 3000);
report('fast, core-leadership, one worker', alone, 'games/s', 'at least 500');
const paired = await gamesPerSecond('core-leadership', 2, 6000);
report('the same on two workers', paired, 'games/s');
report('two workers against one', paired / alone, 'times', 'at least 1.7');
report(
  `fast, ${STARTER}, one worker`,
  await gamesPerSecond(STARTER, 1, 1500),
  'games/s',
  'at least 150',
);

const waits = [];
for (let number = 1; number <= 5; number++) {
  const careful = newBot('careful', '');
  playGame(
    numbered(setupFor([STARTER], 'journey-along-the-anduin'), number),
    registry,
    (decision, g) => {
      const started = performance.now();
      const answer = careful(decision, g);
      if (decision.options.length > 0) waits.push(performance.now() - started);
      return answer;
    },
  );
}
report('careful, a decision, 95th percentile', percentile(waits, 0.95), 'ms');
report('careful, the slowest decision', percentile(waits, 1), 'ms', 'under 1000');

// In a process of its own, so that the other benchmarks' garbage is not counted.
execFileSync(process.execPath, [join(import.meta.dirname, 'lab-memory.ts')], { stdio: 'inherit' });
