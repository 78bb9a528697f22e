// A pool of the built worker in a process of its own. It answers each experiment with its speed.
import { LabPool } from '#main/lab/pool.ts';
import { BUILT_WORKER } from './measure.ts';

const pool = new LabPool(Number(process.argv[2]), BUILT_WORKER);
process.on('message', async (experiment) => {
  const started = performance.now();
  const { games } = await pool.run(experiment);
  process.send((1000 * games) / (performance.now() - started));
});
