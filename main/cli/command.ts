import type { Command } from 'commander';
import type { Profile } from '#main/profile/profile.ts';

/** What a command has to say: one JSON value for `--json`, and text otherwise. */
export interface Output {
  json: unknown;
  text: string;
  /** 1 when the input was read but is not legal. Bad input is a thrown `Refusal`. */
  status?: 0 | 1;
}

export interface CommandContext {
  /** Opens the profile on first use; a command that needs none creates none. */
  profile(): Profile;
  /** A line on standard error. */
  progress(text: string): void;
  print(output: Output): void;
}

/** Adds one subject's commands to the program. */
export type CommandGroup = (program: Command, context: CommandContext) => void;
