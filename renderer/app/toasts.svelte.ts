import { Refusal } from '#shared/messages/message.ts';
import { say, t } from './i18n.ts';

interface Toast {
  text: string;
  /** An error stays until it is dismissed. */
  kind?: 'error';
  action?: { label: string; run: () => unknown };
}

const SHOWN_MS = 6000;
let shown = $state.raw<Toast[]>([]);

export function toasts(): Toast[] {
  return shown;
}

export function dismiss(gone: Toast): void {
  shown = shown.filter((other) => other !== gone);
}

export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  const added = { text, ...options };
  shown = [...shown.filter((other) => other.text !== text).slice(-3), added];
  if (added.kind !== 'error') setTimeout(() => dismiss(added), SHOWN_MS);
}

/** What to tell the player about a thrown error. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return say(error.reason);
  return t('app.unexpected', { detail: error instanceof Error ? error.message : String(error) });
}

/** Every rejection that nothing catches ends here, so a failed `call` needs no handler of its own. */
export function showFailure(error: unknown): void {
  toast(explain(error), { kind: 'error' });
}
