/** The count from 0 to 3 that a key stands for, unless it is part of a shortcut. */
export function digitOf(event: KeyboardEvent): number | undefined {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  return !isShortcut && /^[0-3]$/.test(event.key) ? Number(event.key) : undefined;
}
