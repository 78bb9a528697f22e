import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { AS_ROOT } from './launch.ts';

/**
 * Starts a program that opens an Electron window, and drives it over a debugging port on loopback.
 * Unlike Playwright's launcher this needs no Node inspector, which the packaged app's fuses forbid.
 */
export async function startAndAttach(program: string, args: string[], options: SpawnOptions = {}) {
  const switches = ['--remote-debugging-port=0', '--lang=en', ...AS_ROOT];
  const child = spawn(program, [...args, ...switches], options);
  const exited = once(child, 'exit');
  async function stop() {
    child.kill();
    await exited;
  }

  let output = '';
  const listening = new Promise<string>((resolve) =>
    child.stderr.on('data', (chunk) => {
      const address = /DevTools listening on (\S+)\s/.exec((output += chunk))?.[1];
      if (address) resolve(address);
    }),
  );
  try {
    const address = await Promise.race([listening, exited]);
    if (typeof address !== 'string') throw new Error(`${program} did not start: ${output}`);
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(60_000);
    return { page, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
