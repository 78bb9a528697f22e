// From starting the process until the largest text of the first screen is painted, for Mathom's Home
// and for an empty window, in turns. Nothing is attached to either until it has painted.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { AS_ROOT, root } from '#tests/e2e/launch.ts';
import { writeEmptyApp } from './empty-window.ts';
import { benchFolder, percentile, report } from './measure.ts';

const RUNS = 5;
const UNDISTURBED_MS = 2500;

const folder = benchFolder();
const emptyApp = writeEmptyApp(folder);

/** Runs in the page: when its main heading was painted, in milliseconds since 1970. */
function headingPainted() {
  return new Promise<number>((resolve) =>
    new PerformanceObserver((list) => {
      const entry = list.getEntries().find(({ element }) => element?.tagName === 'H1');
      if (entry) resolve(performance.timeOrigin + entry.startTime);
    }).observe({ type: 'largest-contentful-paint', buffered: true }),
  );
}

async function timeStart(args: string[]) {
  const start = Date.now();
  const child = spawn(process.env.MATHOM_ELECTRON_PATH, [
    ...args,
    '--remote-debugging-port=0',
    ...AS_ROOT,
  ]);
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  try {
    await setTimeout(UNDISTURBED_MS);
    const address = /ws:\/\/\S+/.exec(output)?.[0];
    if (!address) throw new Error(`Electron did not start: ${output}`);
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    return (await (await page.waitForFunction(headingPainted)).jsonValue()) - start;
  } finally {
    child.kill();
    await exited;
  }
}

const [empty, mathom] = [[], []];
for (let run = 0; run <= RUNS; run++) {
  empty.push(await timeStart([emptyApp]));
  mathom.push(await timeStart([root, '--data-dir', join(folder, 'profile')]));
}

const [floor, ours] = [empty, mathom].map((times) => percentile(times.slice(1), 0.5));
report('first start, which makes the profile', mathom[0], 'ms');
report(`empty Electron window, median of ${RUNS}`, floor, 'ms');
report(`Mathom’s Home, median of ${RUNS}`, ours, 'ms');
report('Home against the empty window', ours / floor, '×', '1.5 ×');
