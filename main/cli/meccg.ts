import type { CommandGroup } from './command.ts';

export const meccgCommands: CommandGroup = () => undefined;
