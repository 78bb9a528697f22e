import { parse, type ParseError } from 'jsonc-parser';
import type { Refusal } from '#shared/messages/message.ts';

/**
 * JSON as people edit it, with comments and trailing commas. `refusal` is told the line of the first
 * fault, or none if the text is nested too deeply to be read.
 */
export function parseLooseJson(text: string, refusal: (line?: number) => Refusal): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw refusal();
  }
  if (errors[0]) throw refusal(text.slice(0, errors[0].offset).split(/\r\n?|\n/).length);
  return value;
}
