import { z } from 'zod';
import { EXPORT_FORMATS } from '#shared/formats/formats.ts';
import type { Message } from '#shared/messages/message.ts';
import { call } from './call.ts';

const link = z.object({ series: z.enum(['decklist', 'deck']), number: z.int().nonnegative() });
const file = z.object({ name: z.string(), format: z.enum(EXPORT_FORMATS), text: z.string() });

/** A file that the system asked Mathom to open: its text, or why it could not be read. */
export type OpenedFile = { name: string; text: string } | { reason: Message };

export const interchangeCalls = {
  'interchange.takeOpened': call(z.undefined()).returns<OpenedFile | undefined>(),
  /** The deck's JSON from RingsDB; undefined if the player cancels. */
  'interchange.fetch': call(link).returns<string | undefined>(),
  'interchange.cancel': call(z.undefined()).returns(),
  /** Asks where to save. Returns the file's name, or undefined if the player cancels. */
  'interchange.save': call(file).returns<string | undefined>(),
};
