import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BUILT_WORKER = join(import.meta.dirname, '..', '..', 'out', 'main', 'lab.js');

/** An empty folder that lasts as long as this process. */
export function benchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mathom-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function percentile(samples: number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export function report(what: string, value: number, unit: string, aim = '') {
  const figure = `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  console.log(`  ${what.padEnd(58)} ${figure.padStart(14)}${aim && `   aim: ${aim}`}`);
}

/** From the click until `selector` is in the page and painted. */
export function timeClick(button, selector: string): Promise<number> {
  return button.evaluate(async (element, selector) => {
    const start = performance.now();
    element.click();
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, selector);
}
