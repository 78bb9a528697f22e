// Reads and writes backups off the main thread, so that the window never waits for the disk.
import { parentPort, workerData } from 'node:worker_threads';
import { inspectBackup } from '#db/backup/restore.ts';
import { writeBackup } from '#db/backup/write.ts';
import { snapshotIfChanged } from '#db/snapshots.ts';
import { reasonFor } from '#main/profile/failure.ts';
import type { Reply } from '#shared/ipc/contract.ts';

const tasks = { inspectBackup, writeBackup, snapshotIfChanged };
export type Tasks = typeof tasks;

export interface Job {
  task: keyof Tasks;
  databaseFile: string;
  file: string;
}

function run({ task, databaseFile, file }: Job): Reply<unknown> {
  try {
    return { ok: true, value: tasks[task](databaseFile, file) };
  } catch (error) {
    return { ok: false, reason: reasonFor(error) };
  }
}

parentPort?.postMessage(run(workerData as Job));
