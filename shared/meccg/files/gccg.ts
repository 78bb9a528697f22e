import type { MeccgCard } from '../card.ts';
import type { CardDatabase } from '../database.ts';
import { inSection, SECTIONS, total, type Deck, type Entry, type Section } from '../deck.ts';

const HEADINGS: Record<Section, string> = {
  deck: 'Deck',
  pool: 'Pool',
  sideboard: 'Sideboard',
  antiFallen: 'Sideboard vs. fw',
  sites: 'Sites',
};

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

function titleOf(card: MeccgCard, database: CardDatabase): string {
  const name = card.name.en.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const needsMark = database.versionsOf(card).some(({ alignment }) => alignment !== card.alignment);
  return `${name}${needsMark ? ` [${card.alignment[0]}]` : ''} (${card.set})`;
}

function groupOf(card: MeccgCard | undefined): string {
  if (!card) return 'Unknown';
  return card.alignment === 'Neutral' ? card.type : `${card.alignment} ${card.type}`;
}

function linesOf(entries: Entry[], database: CardDatabase): string[] {
  const rows = entries
    .map(({ id, name, count }) => {
      const card = database.byId(id);
      return { group: groupOf(card), title: card ? titleOf(card, database) : oneLine(name), count };
    })
    .sort((a, b) => a.group.localeCompare(b.group, 'en') || a.title.localeCompare(b.title, 'en'));
  return [...Map.groupBy(rows, ({ group }) => group)].flatMap(([group, members]) => [
    `# ${group} (${total(members)})`,
    '',
    ...members.map(({ count, title }) => `${count} ${title}`),
    '',
  ]);
}

/** GCCG has no place for notes, so they go in the opening comment. */
export function writeGccg(deck: Deck, database: CardDatabase): string {
  const notes = deck.notes ? ['', ...deck.notes.split(/\r\n?|\n/)] : [];
  const comment = ['', 'GCCG v0.9.4 Middle-earth deck', '', oneLine(deck.name), ...notes, ''];
  const sections = SECTIONS.flatMap((section) => {
    const entries = inSection(deck.entries, section);
    const rule = '#'.repeat(HEADINGS[section].length);
    return entries.length > 0
      ? [rule, HEADINGS[section], rule, '', ...linesOf(entries, database)]
      : [];
  });
  return [...comment.map((line) => `# ${oneLine(line)}`.trim()), '', ...sections].join('\n');
}
