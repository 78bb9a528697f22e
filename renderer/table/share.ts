const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * `next`, with every part that equals the same part of `previous` replaced by it. Each view arrives
 * as a fresh copy; with this, only what changed is drawn again. It alters `next`.
 */
export function share<Value>(previous: unknown, next: Value): Value {
  if (!isObject(previous) || !isObject(next) || Array.isArray(previous) !== Array.isArray(next))
    return next;
  const parts: Record<string, unknown> = next;
  const keys = Object.keys(parts);
  let same = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    parts[key] = share(previous[key], parts[key]);
    same &&= parts[key] === previous[key] && key in previous;
  }
  return same ? (previous as Value) : next;
}
