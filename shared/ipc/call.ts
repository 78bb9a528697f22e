import { z } from 'zod';

/** Of a row in the database. */
export const id = z.int().positive();

/** One request that the window may make: its validated input and the type of its result. */
export interface Call<Schema extends z.ZodType, Result> {
  input: Schema;
  /** Never set; it only carries the type. */
  result?: () => Result;
}

export function call<Schema extends z.ZodType>(
  input: Schema,
): { returns<Result = void>(): Call<Schema, Result> } {
  return { returns: () => ({ input }) };
}
