// The bots' speed, on the real worker pool. Each figure is taken once the workers are warm.
import { findQuest } from '#main/games/setup.ts';
import { newBot } from '#main/lab/bots/index.ts';
import { labSetup, numbered } from '#main/lab/experiment.ts';
import { playGame } from '#main/lab/play-game.ts';
import { LabPool } from '#main/lab/pool.ts';
import { builtInDecks, registry } from '#main/packs/index.ts';
import { percentile, report } from './measure.ts';

const WARM_UP = 1500;
const STARTER = 'dwarves-of-durin';

const setupFor = (key, quest = 'passage-through-mirkwood') =>
  labSetup(
    {
      quest: findQuest(quest),
      mode: 'normal',
      decks: builtInDecks.filter((deck) => deck.key === key),
      seed: 'bench',
    },
    { byId: () => undefined },
  );

async function gamesPerSecond(deck, workers, games) {
  const pool = new LabPool(workers);
  const experiment = { setups: [setupFor(deck)], bot: 'fast' };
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
    numbered(setupFor(STARTER, 'journey-along-the-anduin'), number),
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

// The full 100,000 games take minutes, so they are played only on request.
const games = Number(process.env.MATHOM_BENCH_GAMES ?? 10_000);
const pool = new LabPool(2);
const memory = [];
await pool.run(
  { setups: [setupFor('core-leadership')], bot: 'fast', games },
  { onProgress: (results) => memory.push([results.games, process.memoryUsage.rss() / 2 ** 20]) },
);
await pool.close();
for (const mark of [1000, games / 2, games])
  report(`memory after ${mark} games`, memory.find(([played]) => played >= mark)[1], 'MB', 'flat');
