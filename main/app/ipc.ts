import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import log from 'electron-log/main';
import { reasonFor } from '#main/profile/failure.ts';
import type { Notices, Reply } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';
import { APP_URL } from './protocol.ts';

export type Answer = (name: unknown, input: unknown) => unknown;

/** Serves the contract to the window's own page, and to no other sender. Calls wait for `answer`. */
export function answerCalls(window: BrowserWindow, answer: Promise<Answer>): void {
  async function reply(
    event: IpcMainInvokeEvent,
    name: unknown,
    input: unknown,
  ): Promise<Reply<unknown>> {
    try {
      const frame = event.senderFrame;
      if (frame !== window.webContents.mainFrame || !frame.url.startsWith(APP_URL)) {
        throw new Refusal('app.badCall', { call: String(name) });
      }
      return { ok: true, value: await (await answer)(name, input) };
    } catch (error) {
      if (!(error instanceof Refusal)) log.error(name, error);
      return { ok: false, reason: reasonFor(error) };
    }
  }
  ipcMain.handle('call', reply);
  ipcMain.handle('callForJson', async (event, name: unknown, input: unknown) =>
    JSON.stringify(await reply(event, name, input)),
  );
}

export function notify<Name extends keyof Notices>(
  window: BrowserWindow,
  name: Name,
  notice: Notices[Name],
): void {
  if (!window.isDestroyed()) window.webContents.send(`notice:${name}`, notice);
}
