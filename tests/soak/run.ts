// npm run soak -- [games] [seed]
import { soak } from './soak.ts';

const [games = '10000', seed = 'soak'] = process.argv.slice(2);

function run(what, count, options) {
  const { wins, aborted, unused } = soak(count, seed, options);
  console.log(`${count} ${what}: ${wins} won, ${aborted.length} aborted`);
  for (const line of aborted.slice(0, 20)) console.log(`  ${line.slice(0, 200)}`);
  if (aborted.length > 0) process.exitCode = 1;
  return unused;
}

const quarter = Math.ceil(games / 4);
const eighth = Math.ceil(games / 8);
const unused = [
  run('random-bot games with random decks', Number(games), { randomDecks: true }),
  run('more with the built-in decks', Math.ceil(games / 2)),
  run('more with help each round', quarter, { randomDecks: true, favoured: true }),
  run('more, mostly by the fast bot', quarter, { randomDecks: true, mixed: true }),
  run('more with the built-in decks, mostly by the fast bot', quarter, { mixed: true }),
  run('campaign games with help each round', eighth, { campaign: true, favoured: true }),
  run('more, mostly by the fast bot', eighth, { campaign: true, mixed: true }),
].reduce((left, inRun) => left.filter((ability) => inRun.includes(ability)));
console.log(`${unused.length} abilities never fired`);
for (const line of unused) console.log(`  ${line}`);
