import type { Bridge, CallInput, CallName, CallResult, Reply } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';

declare global {
  interface Window {
    mathom: Bridge;
  }
}

type Input<Name extends CallName> =
  undefined extends CallInput<Name> ? [input?: CallInput<Name>] : [input: CallInput<Name>];

function valueOf<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Refusal(reply.reason.key, reply.reason.params);
  return reply.value;
}

/** Asks the main process. Input must be plain data, not `$state`. A failure is a thrown `Refusal`. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input]: Input<Name>
): Promise<CallResult<Name>> {
  return valueOf(await window.mathom.call(name, input as CallInput<Name>));
}

/** `call`, faster for a large result. The result must survive JSON. */
export async function callForJson<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallResult<Name>> {
  return valueOf(
    JSON.parse(await window.mathom.callForJson(name, input)) as Reply<CallResult<Name>>,
  );
}

export const listen: Bridge['listen'] = (name, listener) => window.mathom.listen(name, listener);
