import type { Bridge, CallInput, CallName, CallResult } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';

declare global {
  interface Window {
    mathom: Bridge;
  }
}

type Input<Name extends CallName> =
  undefined extends CallInput<Name> ? [input?: CallInput<Name>] : [input: CallInput<Name>];

/** Asks the main process. Input must be plain data, not `$state`. A failure is a thrown `Refusal`. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input]: Input<Name>
): Promise<CallResult<Name>> {
  const reply = await window.mathom.call(name, input as CallInput<Name>);
  if (!reply.ok) throw new Refusal(reply.reason.key, reply.reason.params);
  return reply.value;
}

export const listen: Bridge['listen'] = (name, listener) => window.mathom.listen(name, listener);
