import type { CardType } from '#shared/cards/card.ts';
import type { CardPool } from '#shared/cards/pool.ts';
import { countCards } from '#shared/decks/deck.ts';
import { escapeMarkdown } from '#shared/text/markdown.ts';
import { titlesOf } from '../match/titles.ts';
import { identityOf } from '../unknown.ts';
import type { Row } from './rows.ts';

/** How one kind of markup writes each part of a list. */
export interface Markup {
  title(text: string): string;
  part(text: string): string;
  heading(text: string): string;
  item(count: number, name: string, notes: string, link?: string): string;
}

/** BBCode has no escape that every forum knows. Full-width brackets are read back as plain ones. */
const disarm = (text: string): string => text.replaceAll('[', '［').replaceAll(']', '］');

export const MARKUPS = {
  text: {
    // Unlabelled, such a name would make the list look like JSON or XML.
    title: (text) => (/^([[{<]|Name:)/.test(text) ? `Name: ${text}` : text),
    part: (text) => text,
    heading: (text) => text,
    item: (count, name, notes) => `${count}x ${name} ${notes}`,
  },
  markdown: {
    title: (text) => `# ${escapeMarkdown(text)}`,
    part: (text) => `## ${text}`,
    heading: (text) => `### ${text}\n`,
    item: (count, name, notes, link) =>
      `- ${count}x ${link ? `[${escapeMarkdown(name)}](${link})` : escapeMarkdown(name)} ${notes && `_${escapeMarkdown(notes)}_`}`,
  },
  bbcode: {
    title: (text) => `[b]${disarm(text)}[/b]`,
    part: (text) => `[i]${text}[/i]`,
    heading: (text) => `[b]${text}[/b]`,
    item: (count, name, notes, link) =>
      `${count}x ${link ? `[url=${link}]${disarm(name)}[/url]` : disarm(name)} ${notes && `[i]${disarm(notes)}[/i]`}`,
  },
} satisfies Record<string, Markup>;

const HEADINGS: Partial<Record<CardType, string>> = {
  hero: 'Heroes',
  contract: 'Contract',
  ally: 'Allies',
  attachment: 'Attachments',
  event: 'Events',
  playerSideQuest: 'Player Side Quests',
};
const OTHER = 'Other';

function headingOf({ zone, card }: Row): string | undefined {
  if (zone === 'heroes') return HEADINGS.hero;
  if (!card || (zone === 'deck' && card.type === 'hero')) return OTHER;
  return HEADINGS[card.type] ?? OTHER;
}

/** What tells the card from others of its title. */
function notesOf(row: Row, pool: CardPool): string[] {
  const { id, card, code } = row;
  if (!card) {
    const identity = identityOf(id);
    return identity.id ? [`OCTGN ${id}`] : code ? [`RingsDB ${code}`] : identity.hints;
  }
  const twins = titlesOf(pool)
    .exact(card.name)
    .filter((other) => other !== card && (other.type === card.type || headingOf(row) === OTHER))
    .flatMap((other) => other.printings.filter(({ pack }) => pack === card.pack));
  if (twins.some(({ number }) => number === card.number)) return [card.pack, `OCTGN ${id}`];
  return twins.length > 0 ? [card.pack, `#${card.number}`] : [card.pack];
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A list in the layout of RingsDB's forum exports, with heading counts in copies. */
export function writeText(name: string, rows: Row[], pool: CardPool, markup: Markup): string {
  const item = (row: Row): string =>
    markup
      .item(
        row.count,
        oneLine(row.isMessenger ? `(MotK) ${row.name}` : row.name),
        notesOf(row, pool)
          .map((note) => `(${oneLine(note)})`)
          .join(' '),
        /^\w+$/.test(row.code ?? '') ? `https://ringsdb.com/card/${row.code}` : undefined,
      )
      .trimEnd();
  const sections = (part: Row[], always?: string): string[] =>
    [...Object.values(HEADINGS), OTHER].flatMap((heading) => {
      const under = part.filter((row) => headingOf(row) === heading);
      if (under.length === 0 && heading !== always) return [];
      return [markup.heading(`${heading} (${countCards(under)})`), ...under.map(item)].join('\n');
    });
  const sideboard = rows.filter((row) => row.zone === 'sideboard');
  const blocks = [
    ...(oneLine(name) ? [markup.title(oneLine(name))] : []),
    markup.part('Main Deck'),
    ...sections(
      rows.filter((row) => row.zone !== 'sideboard'),
      HEADINGS.hero,
    ),
    ...(sideboard.length > 0 ? [markup.part('Sideboard'), ...sections(sideboard)] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
