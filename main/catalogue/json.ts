import { parse, type ParseError } from 'jsonc-parser';
import type { z } from 'zod';
import { Refusal } from '#shared/messages/message.ts';

function parseLoosely(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // DragnCards' files have comments, which only the slower parser reads.
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) throw new Refusal('catalogue.damaged', { file });
    return value;
  }
}

export function readJson<Value>(text: string, file: string, schema: z.ZodType<Value>): Value {
  const value = parseLoosely(text, file);
  if (value && typeof value === 'object' && 'success' in value && value.success === false) {
    throw new Refusal('catalogue.declined', { file });
  }
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Refusal('catalogue.wrongShape', { file });
  return parsed.data;
}
