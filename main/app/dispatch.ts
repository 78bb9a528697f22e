import { contract, type CallName, type Handlers } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';

const isCallName = (name: unknown): name is CallName =>
  typeof name === 'string' && Object.hasOwn(contract, name);

/** Checks a call against the contract, and hands it to its handler. */
export function dispatch(handlers: Handlers, name: unknown, input: unknown): unknown {
  const parsed = isCallName(name) ? contract[name].input.safeParse(input) : undefined;
  if (!isCallName(name) || !parsed?.success)
    throw new Refusal('app.badCall', { call: String(name) });
  // The contract pairs each name with its input; the compiler cannot follow that through a union.
  return handlers[name](parsed.data as never);
}
