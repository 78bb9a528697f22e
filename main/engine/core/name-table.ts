interface Entry<Name, Value> {
  name: Name;
  value: Value;
  next: Entry<Name, Value> | undefined;
}

const SLOTS = 32;

/**
 * A map for a few dozen names that are looked up all the time, mostly in vain. Their length serves
 * as the hash, which makes it several times quicker than `Map`.
 */
export class NameTable<Name extends string, Value> {
  private readonly slots: (Entry<Name, Value> | undefined)[] = Array.from({ length: SLOTS });

  constructor(entries: Iterable<readonly [Name, Value]> = []) {
    for (const [name, value] of entries) this.set(name, value);
  }

  get(name: Name): Value | undefined {
    let entry = this.slots[name.length % SLOTS];
    while (entry !== undefined && entry.name !== name) entry = entry.next;
    return entry?.value;
  }

  /** A name is set once. */
  set(name: Name, value: Value): Value {
    const slot = name.length % SLOTS;
    this.slots[slot] = { name, value, next: this.slots[slot] };
    return value;
  }
}
