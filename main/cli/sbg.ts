import type { CommandGroup } from './command.ts';

export const sbgCommands: CommandGroup = () => undefined;
