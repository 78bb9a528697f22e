import { asStorageRefusal } from '#db/open.ts';
import { Refusal, type Message } from '#shared/messages/message.ts';

/** What to tell the player about any error. */
export function reasonFor(error: unknown): Message {
  const refusal = error instanceof Refusal ? error : asStorageRefusal(error);
  if (refusal) return refusal.reason;
  return {
    key: 'app.unexpected',
    params: { detail: error instanceof Error ? error.message : String(error) },
  };
}
