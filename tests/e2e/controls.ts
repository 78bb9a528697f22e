// Ways to work the window that several specs need.
import type { ElectronApplication, Locator, Page } from '@playwright/test';
import type { Command } from '#shared/desktop/commands.ts';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** From now on the system's dialogs, to open or to save, answer with `path` without showing. */
export const answerDialogs = (app: ElectronApplication, path: string) =>
  app.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ filePath: path });
    dialog.showOpenDialog = async () => ({ filePaths: [path] });
  }, path);

/** Clicks an item of the native menus, which Playwright's keys and mouse do not reach. */
export const chooseMenu = (app: ElectronApplication, id: Command) =>
  app.evaluate(async ({ Menu }, id) => {
    // The debugger breaks into whatever the main process is doing; a click waits its turn.
    await new Promise((resolve) => setTimeout(resolve));
    Menu.getApplicationMenu().getMenuItemById(id).click();
  }, id);

/** A call as the page would make it. */
export async function ask(page: Page, name: string, input?: unknown) {
  const reply = await page.evaluate((args) => window.mathom.call(...args), [name, input]);
  if (!reply.ok) throw new Error(JSON.stringify(reply.reason));
  return reply.value;
}
