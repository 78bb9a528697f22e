/** `flatMap`, which V8 runs some ten times slower than this. */
export function gather<Item, Found>(
  items: readonly Item[],
  find: (item: Item) => readonly Found[],
): Found[] {
  const all: Found[] = [];
  for (const item of items) for (const found of find(item)) all.push(found);
  return all;
}
