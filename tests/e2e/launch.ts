import { join } from 'node:path';
import { _electron } from '@playwright/test';

export const root = join(import.meta.dirname, '..', '..');

/** Chromium refuses to start its sandbox as root. */
export const AS_ROOT = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Starts the real Electron binary that `npm test` set up. */
export async function launchElectron(args: string[], env = {}) {
  const executablePath = process.env.MATHOM_ELECTRON_PATH;
  if (!executablePath) throw new Error('Run this through npm, which sets up Electron.');
  const app = await _electron.launch({
    executablePath,
    args: [...args, '--lang=en', ...AS_ROOT],
    env: { ...process.env, ...env },
  });
  // The debugger breaks into whatever the main process is doing, and may then find its own promise
  // collected. One that a timer holds is not.
  const evaluate = app.evaluate.bind(app);
  app.evaluate = (run, given) =>
    evaluate(
      new Function(
        '...all',
        `return new Promise((go) => setTimeout(go)).then(() => (${run})(...all))`,
      ),
      given,
    );
  return app;
}

/** Opens the built app on a profile. */
export async function launchMathom(dataDir: string, env = {}) {
  const app = await launchElectron([root, '--data-dir', dataDir], env);
  // Playwright would otherwise force the light scheme over the app's own theme.
  const page = await app.firstWindow();
  await page.emulateMedia({ colorScheme: null });

  async function resize(width: number, height: number) {
    await app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    );
    await page.waitForFunction(([w, h]) => innerWidth === w && innerHeight === h, [width, height]);
  }
  await resize(1280, 720);
  return { app, page, resize };
}
