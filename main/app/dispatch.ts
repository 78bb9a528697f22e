import { ZodError } from 'zod';
import { contract, type CallName, type Handlers } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';

const isCallName = (name: unknown): name is CallName =>
  typeof name === 'string' && Object.hasOwn(contract, name);

/** Checks a call against the contract, and hands it to its handler. */
export async function dispatch(
  handlers: Handlers,
  name: unknown,
  input: unknown,
): Promise<unknown> {
  const badCall = (): Refusal => new Refusal('app.badCall', { call: String(name) });
  if (!isCallName(name)) throw badCall();
  try {
    // The contract pairs each name with its input; the compiler cannot follow that through a union.
    return await handlers[name](contract[name].input.parse(input) as never);
  } catch (error) {
    // A companion's document meets its schema in the handler, which loads it on first use.
    throw error instanceof ZodError ? badCall() : error;
  }
}
