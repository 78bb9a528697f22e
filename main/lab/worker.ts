import { parentPort, workerData } from 'node:worker_threads';
import { playBatch, type Batch } from './batch.ts';

/** From source, this file. The build makes it an entry, so it is then a file with none of the app. */
export const WORKER_FILE = import.meta.filename;
export const WORKER_ROLE = 'lab';

if (workerData === WORKER_ROLE)
  parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(playBatch(batch)));
