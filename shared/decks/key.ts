/** What a new game calls a saved deck. */
export const savedDeckKey = (id: number): string => `saved:${id}`;

export function savedDeckId(key: string): number | undefined {
  const id = /^saved:(\d+)$/.exec(key)?.[1];
  return id === undefined ? undefined : Number(id);
}
