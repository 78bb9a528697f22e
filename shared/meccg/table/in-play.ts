import type { MeccgCard } from '../card.ts';
import type { CardDatabase } from '../database.ts';
import type { TableState } from '../table-state.ts';
import { SOURCES, type Source } from './final-count.ts';
import { worthOf, type Worth } from './marshalling.ts';

export interface InPlay {
  /** Its line of the table's state. */
  line: TableState['cards'][number];
  card: MeccgCard;
  source: Source;
  worth: Worth;
}

/** The table's cards that the database knows, each with its marshalling points. */
export function cardsInPlay(table: TableState, database: CardDatabase): InPlay[] {
  const { player, wizard, avatarInPlay } = table;
  const position = { player, wizard, avatarInPlay, inPlay: table.cards.map(({ id }) => id) };
  return table.cards.flatMap((line) => {
    const card = database.byId(line.id);
    if (!card) return [];
    const source = SOURCES.find((one) => one === card.marshallingPointsType) ?? 'miscellaneous';
    return { line, card, source, worth: worthOf({ ...line, card }, position) };
  });
}
