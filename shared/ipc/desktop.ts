import { z } from 'zod';
import { call } from './call.ts';

interface Installation {
  version: string;
  electron: string;
  folder: string;
  /** Whether `--data-dir` named the folder, which then cannot be changed from the window. */
  isFolderFixed: boolean;
}

/** A change of data folder that waits for the player's word. */
export interface Relocation {
  /** Whether the data is taken along, or what is in the folder is used. */
  kind: 'move' | 'use';
  folder: string;
  hasData: boolean;
}

export const desktopCalls = {
  'desktop.copy': call(z.string()).returns(),
  'desktop.editText': call(z.enum(['undo', 'redo'])).returns(),
  'desktop.installation': call(z.undefined()).returns<Installation>(),
  'desktop.logError': call(z.string().max(10_000)).returns(),
  'desktop.showLog': call(z.undefined()).returns(),
  'desktop.showFolder': call(z.undefined()).returns(),
  'desktop.pickFolder': call(z.enum(['move', 'use'])).returns<Relocation | undefined>(),
  /** Goes to the folder last picked, and restarts. */
  'desktop.relocate': call(z.undefined()).returns(),
};
