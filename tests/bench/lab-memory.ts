// The process's memory during one long playtest. 100,000 games take minutes, so are on request.
import { LabPool } from '#main/lab/pool.ts';
import { setupFor } from '#tests/lab/support.ts';
import { BUILT_WORKER, report } from './measure.ts';

const games = Number(process.env.MATHOM_BENCH_GAMES ?? 10_000);
const marks = [1000, games / 10, games / 2, games].filter((mark, at) => at === 0 || mark > 1000);
const pool = new LabPool(2, BUILT_WORKER);
await pool.run(
  { setups: [setupFor(['core-leadership'])], bot: 'fast', games },
  {
    onProgress(results) {
      if (results.games < marks[0]) return;
      report(
        `memory after ${marks.shift()} games`,
        process.memoryUsage.rss() / 2 ** 20,
        'MB',
        'flat',
      );
    },
  },
);
await pool.close();
