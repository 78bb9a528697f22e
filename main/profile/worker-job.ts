// One job on a thread of its own. A refusal crosses back as data, and is thrown again.
import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { Reply } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';
import { reasonFor } from './failure.ts';

/** `script` is the built path of a module that calls `doJob`. */
export async function runInWorker<Result>(script: string, job: unknown): Promise<Result> {
  const [reply] = (await once(new Worker(script, { workerData: job }), 'message')) as [
    Reply<Result>,
  ];
  if (!reply.ok) throw new Refusal(reply.reason.key, reply.reason.params);
  return reply.value;
}

/** The worker's side of `runInWorker`. */
export function doJob<Job>(work: (job: Job) => unknown): void {
  let reply: Reply<unknown>;
  try {
    reply = { ok: true, value: work(workerData as Job) };
  } catch (error) {
    reply = { ok: false, reason: reasonFor(error) };
  }
  parentPort?.postMessage(reply);
}
