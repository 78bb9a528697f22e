import { InvalidArgumentError, Option } from 'commander';
import { cardPool } from '#main/catalogue/pool.ts';
import { findQuest, tableSetup } from '#main/games/setup.ts';
import { findDeck } from '#main/interchange/deck-argument.ts';
import { simulate, type Simulation } from '#main/lab/simulate.ts';
import { builtInDecks, registry } from '#main/packs/index.ts';
import { MODES, type Mode } from '#shared/game/round.ts';
import type { CommandGroup } from './command.ts';
import { remarksOn } from './deck-report.ts';

const MAX_SEATS = 4;

interface Flags {
  deck: string[];
  quest: string;
  mode: Mode;
  games: number;
  seed: string;
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text))
    throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

function anotherDeck(deck: string, earlier: string[] = []): string[] {
  if (earlier.length === MAX_SEATS)
    throw new InvalidArgumentError(`A game has at most ${MAX_SEATS} decks.`);
  return [...earlier, deck];
}

function describe({
  games,
  wins,
  losses,
  aborted,
  winRate,
  interval,
  meanRounds,
  unusedCards,
  gamesPerSecond,
}: Simulation): string {
  const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
  return [
    `${games} games: ${wins} won, ${losses} lost, ${aborted} aborted`,
    `Win rate ${percent(winRate)} (95% interval ${interval.map(percent).join(' to ')})`,
    `${meanRounds.toFixed(1)} rounds on average; ${Math.round(gamesPerSecond)} games a second`,
    ...(unusedCards.length > 0 ? [`Never played: ${unusedCards.join(', ')}`] : []),
  ].join('\n');
}

export const simulateCommand: CommandGroup = (program, context) => {
  program
    .command('simulate')
    .description('let a bot play a deck against a quest')
    .requiredOption(
      '--deck <deck>',
      'a file, a saved deck or a built-in deck; once for each seat',
      anotherDeck,
    )
    .requiredOption('--quest <name>', 'an automated quest')
    .addOption(new Option('--mode <mode>').choices(MODES).default('normal'))
    .addOption(new Option('--bot <bot>').choices(['random']).default('random'))
    .option('--games <n>', 'how many games', wholeNumber, 1000)
    .option('--seed <text>', 'the same seed gives the same games', '1')
    .action(async ({ deck, quest, mode, games, seed }: Flags) => {
      const profile = context.profile();
      const pool = cardPool(profile);
      const builtIn = Object.fromEntries(builtInDecks.map((each) => [each.key, each]));
      const decks = [];
      for (const argument of deck) {
        const { list, reading } = await findDeck(argument, profile.db, pool, builtIn);
        for (const remark of reading ? remarksOn(reading, pool) : []) context.progress(remark);
        decks.push(list);
      }
      const result = simulate(
        tableSetup({ quest: findQuest(quest), mode, decks, seed }, pool),
        registry,
        games,
      );
      context.print({ json: result, text: describe(result) });
    });
};
