/** Sorts in place and keeps ties in order. On a handful of items it is far quicker than `sort`. */
export function mostFirst<Item extends object | number>(
  items: Item[],
  measure: (item: Item) => number,
): Item[] {
  items.forEach((item, from) => {
    const size = measure(item);
    let at = from;
    for (; at > 0; at--) {
      const before = items[at - 1];
      if (before === undefined || measure(before) >= size) break;
      items[at] = before;
    }
    items[at] = item;
  });
  return items;
}
