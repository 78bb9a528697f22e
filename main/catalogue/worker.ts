import { parentPort, workerData } from 'node:worker_threads';
import { openDatabase, type Db } from '#db/open.ts';
import { reasonFor } from '#main/profile/failure.ts';
import type { ImportReport } from '#shared/cards/catalogue.ts';
import type { Reply } from '#shared/ipc/contract.ts';
import type { StoreJob } from './import.ts';
import { storeCatalogue } from './store.ts';

function run({ file, gathered, builtIn, cancelled }: StoreJob): Reply<ImportReport> {
  let db: Db | undefined;
  try {
    db = openDatabase(file);
    const isCancelled = (): boolean => Atomics.load(cancelled, 0) === 1;
    return { ok: true, value: storeCatalogue(db, gathered, builtIn, isCancelled) };
  } catch (error) {
    return { ok: false, reason: reasonFor(error) };
  } finally {
    db?.close();
  }
}

parentPort?.postMessage(run(workerData as StoreJob));
