import type { CommandGroup } from './command.ts';

export const backupCommands: CommandGroup = () => undefined;
