import type { CardId } from '#shared/cards/card.ts';
import type { Mention } from './listing.ts';
import { takeHints } from './read/line.ts';

const BY_CODE = 'ringsdb:';
const BY_NAME = 'unknown:';

/** How a deck keeps a card that is not in the pool: under the best identity that the file gave. */
export function standInFor({
  id,
  code,
  name,
  hints,
}: Mention): { id: CardId; name: string } | undefined {
  const label = [name, ...hints.map((hint) => `(${hint})`)].join(' ').trim();
  if (id) return { id, name: name || id };
  if (code) return { id: BY_CODE + code, name: name || `RingsDB ${code}` };
  return name && /\p{L}/u.test(name) ? { id: BY_NAME + label, name } : undefined;
}

/** What a stand-in id says of its card. Any other id is OCTGN's. */
export function identityOf(id: CardId): Pick<Mention, 'id' | 'code' | 'name' | 'hints'> {
  if (id.startsWith(BY_CODE)) return { code: id.slice(BY_CODE.length), hints: [] };
  return id.startsWith(BY_NAME)
    ? takeHints(id.slice(BY_NAME.length))
    : { id: id || undefined, hints: [] };
}
