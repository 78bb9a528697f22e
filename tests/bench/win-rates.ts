// npm run win-rates -- [games] [seed]: every built-in deck, alone, against every automated quest.
import { BOT_VERSIONS } from '#main/lab/bots/index.ts';
import { gauntlet } from '#main/lab/experiment.ts';
import { LabPool } from '#main/lab/pool.ts';
import { builtInDecks, registry } from '#main/packs/index.ts';
import { reportOf } from '#shared/lab/report.ts';
import { rateInterval } from '#shared/lab/statistics.ts';

const [count = '200', seed = 'table'] = process.argv.slice(2);
const games = Number(count);
const pool = new LabPool();
const rows = new Map(
  [...registry.scenarios.keys()].map((key) => [key, builtInDecks.map(() => '–')]),
);
let aborted = 0;

for (const [column, deck] of builtInDecks.entries()) {
  console.error(deck.name);
  const setups = gauntlet({ mode: 'normal', decks: [deck], seed }, { byId: () => undefined });
  const { tallies } = await pool.run({ setups, bot: 'fast', games });
  tallies.map(reportOf).forEach((report, at) => {
    rows.get(setups[at].scenario)[column] = `${Math.round(report.winRate * 100)}%`;
    aborted += report.aborted;
    for (const { number, fault } of tallies[at].samples.aborted)
      console.error(`  ${setups[at].scenario}, game ${number}: ${fault}`);
  });
}
await pool.close();

const line = (cells) => console.log(`| ${cells.join(' | ')} |`);
line(['Quest', ...builtInDecks.map(({ key }) => `\`${key}\``)]);
line(['---', ...builtInDecks.map(() => '--:')]);
for (const [key, cells] of rows) line([registry.scenarios.get(key).name, ...cells]);
const margin = Math.round((rateInterval(games / 2, games)[1] - 0.5) * 100);
console.log(
  `\nThe fast bot, version ${BOT_VERSIONS.fast}, solo in normal mode: ${games} games each from the seed “${seed}”, so within ${margin} points at 95%. Aborted games: ${aborted}.`,
);
