import { emptyResults, type Pairing, type Results, type SampleGame } from '#shared/lab/tally.ts';
import { newBot } from './bots/index.ts';
import { numbered, registryWith, type Experiment } from './experiment.ts';
import { leanRegistry } from './lean-registry.ts';
import { playGame } from './play-game.ts';
import { keepSample, Recorder } from './recorder.ts';

/** Some of an experiment's games: `count` of them, from the one numbered `first`. */
export interface Batch {
  experiment: Experiment;
  first: number;
  count: number;
}

function pair(pairing: Pairing, first: SampleGame, second: SampleGame): void {
  if (first.fault !== undefined || second.fault !== undefined) return;
  if (first.score !== undefined && second.score !== undefined) {
    pairing.bothWon++;
    pairing.scoreGap += second.score - first.score;
    pairing.scoreGapSquared += (second.score - first.score) ** 2;
  } else if (first.score !== undefined) {
    pairing.onlyFirst++;
    keepSample(pairing.samples.secondLost, second);
  } else if (second.score !== undefined) {
    pairing.onlySecond++;
    keepSample(pairing.samples.firstLost, first);
  } else pairing.neither++;
}

/** Plays on this thread. */
export function playBatch({ experiment, first, count }: Batch): Results {
  const { setups, bot, isComparison = false } = experiment;
  const results = emptyResults(setups.length, isComparison);
  const registries = setups.map((setup) => leanRegistry(registryWith(setup.blanks), setup));
  for (let number = first; number < first + count; number++) {
    const [a, b] = setups.flatMap((each, at) => {
      const [setup, registry, tally] = [
        numbered(each, number),
        registries[at],
        results.tallies[at],
      ];
      if (!registry || !tally) return [];
      const recorder = new Recorder();
      const played = playGame(setup, registry, newBot(bot, setup.seed), recorder);
      return recorder.addTo(tally, number, played);
    });
    if (results.pairing && a && b) pair(results.pairing, a, b);
    results.games++;
  }
  return results;
}
