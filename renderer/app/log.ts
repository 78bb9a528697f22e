import { Refusal } from '#shared/messages/message.ts';
import { call } from './api.ts';

const LONGEST = 8000;

function log(error: unknown): void {
  // A refusal is expected, and the main process has logged any fault behind it.
  if (error instanceof Refusal) return;
  const text = (error instanceof Error && error.stack) || String(error);
  call('desktop.logError', text.slice(0, LONGEST)).catch(console.warn);
}

/** Sends whatever nothing caught to the log file. */
export function logUncaughtErrors(): void {
  // With no error, it is the browser's harmless notice of a resize loop.
  addEventListener('error', ({ error }) => error && log(error));
  addEventListener('unhandledrejection', ({ reason }) => log(reason));
}
