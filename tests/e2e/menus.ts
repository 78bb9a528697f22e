import type { ElectronApplication, Page } from '@playwright/test';
import type { Command } from '#shared/desktop/commands.ts';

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
