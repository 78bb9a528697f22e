// Games a second on the built worker, in whichever runtime runs this file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setupFor } from '#tests/lab/support.ts';
import { percentile, report } from './measure.ts';

const GAMES_A_WORKER = 1000;
const WARM_UPS = 3;
const SAMPLES = 11;

/** Left to itself, one worker has its garbage collected and its code compiled on another core. */
function oneCore() {
  if (process.platform !== 'linux') return [];
  const [, core] = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  return ['taskset', '--cpu-list', core];
}

function trialOf(deck, workers, aim = '', confinement = []) {
  const file = join(import.meta.dirname, 'lab-trial.ts');
  const [command, ...parts] = [...confinement, process.execPath, file, String(workers)];
  const child = spawn(command, parts, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  child.on('exit', (code) => code !== 0 && process.exit(1));
  const name = `${deck}, ${workers} worker(s)${confinement.length > 0 ? ', one core' : ''}`;
  return { name, deck, workers, aim, child, speeds: [] };
}

const confined = trialOf('core-leadership', 1, 'at least 500', oneCore());
const alone = trialOf('core-leadership', 1);
const pair = trialOf('core-leadership', 2);
const trials = [confined, alone, pair, trialOf('dwarves-of-durin', 1, 'at least 150', oneCore())];

// They take turns, because a shared machine's speed drifts. Every sample has seeds of its own.
for (let sample = 0; sample < WARM_UPS + SAMPLES; sample++) {
  for (const { deck, workers, child, speeds } of trials) {
    const setups = [setupFor([deck], 'passage-through-mirkwood', `sample ${sample}`)];
    child.send({ setups, bot: 'fast', games: GAMES_A_WORKER * workers });
    const [speed] = await once(child, 'message');
    speeds.push(speed);
  }
}

const warm = ({ speeds }, share = 0.5) => percentile(speeds.slice(WARM_UPS), share);

console.log(process.versions.electron ? ' in Electron, as the app' : ' in Node, as the command');
for (const trial of trials) {
  report(`fast, ${trial.name}: median`, warm(trial), 'games/s', trial.aim);
  report('  slowest sample', warm(trial, 1 / SAMPLES), 'games/s');
  report('  quickest sample', warm(trial, 1), 'games/s');
  report('  from cold', trial.speeds[0], 'games/s');
  trial.child.disconnect();
}
report('two workers against one core', warm(pair) / warm(confined), 'times', 'at least 1.7');
report('two workers against one with both cores', warm(pair) / warm(alone), 'times');
