import type { CardType } from '#shared/cards/card.ts';
import { fold } from '#shared/text/fold.ts';
import type { Listing, Mention } from '../listing.ts';
import { plainText, readLine } from './line.ts';
import { partNamed, sphereNamed, typeNamed } from './words.ts';

/** Longer than any card's line; it also bounds the work that the line grammar can be given. */
const LONGEST_LINE = 400;

const PACKS_LINE = /^packs ?: /;
const REMARKS = [
  PACKS_LINE,
  /^(cards up to|deck built on|decklist built|https?:\/\/|\/\/)/,
  /^(total|(starting |initial )?threat|menace( de depart)?|deck size)( cards| cost)?[ :=(]*\d*( cards| cartes)?\)?$/,
  /^\d+ (heroes|hero|heros),? \d+ (cards?|cartes)$/,
  /^(author|auteur|by|date|version|notes?|description) ?:/,
];

interface Heading {
  type?: CardType;
  part?: 'main' | 'sideboard' | 'other';
  sphere?: string;
}

function readHeading(text: string): Heading | undefined {
  const words = text.replace(/[([]\s*\d+[^)\]]*[)\]]|\bx?\d+x?\b/gi, '');
  const [type, part, sphere] = [typeNamed(words), partNamed(words), sphereNamed(words)];
  // Fellowship is a sphere, and also a contract.
  if (sphere && sphere !== 'fellowship') return { sphere };
  return type || part ? { type, part } : undefined;
}

const isRemark = (text: string): boolean => REMARKS.some((remark) => remark.test(fold(text)));

/** Follows the headings down a list, and says what they mean for each card under them. */
export class Outline {
  readonly mentions: Mention[] = [];
  readonly ignored: string[] = [];
  #sideboard = false;
  #heading: Heading = {};
  #block = 0;

  #blockHasCards(): boolean {
    return this.mentions.at(-1)?.block === this.#block;
  }

  #open(heading: Heading): void {
    if (heading.part && heading.part !== 'other') this.#sideboard = heading.part === 'sideboard';
    this.#heading = heading;
    this.#block += 1;
  }

  gap(): void {
    // People head their heroes and then list the rest with no heading at all.
    if (this.#blockHasCards()) this.#open(this.#heading.type === 'hero' ? {} : this.#heading);
  }

  card(mention: Mention): void {
    const { type, part, sphere } = this.#heading;
    this.mentions.push({
      zone: this.#sideboard ? 'sideboard' : part === 'other' ? 'deck' : undefined,
      heading: type,
      ...mention,
      hints: sphere ? [...mention.hints, sphere] : mention.hints,
      block: this.#block,
    });
  }

  line(line: string): void {
    if (line.length > LONGEST_LINE) {
      this.card({ line: `${line.slice(0, LONGEST_LINE)}…`, hints: [] });
      return;
    }
    const text = plainText(line);
    if (!/[\p{L}\p{N}]/u.test(text)) return this.gap();
    const heading = readHeading(text);
    if (heading || isRemark(text)) {
      this.ignored.push(line);
      return heading ? this.#open(heading) : undefined;
    }
    const [, label = '', rest = ''] = /^([^:]+):(.+)$/.exec(text) ?? [];
    const inline = readHeading(label);
    if (!inline) return this.card(readLine(line, text));

    // "Heroes: Aragorn, Théodred, Glóin", or "SB: 2 Feint".
    const wasSideboard = this.#sideboard;
    this.#open(inline);
    const separator =
      inline.type === 'hero' ? /(?:[,;/]| and | & | et )(?![^(]*\))/ : /[,;] (?=\d)/;
    for (const item of rest.split(separator).map((each) => each.trim())) {
      if (item) this.card(readLine(item));
    }
    this.#open({ part: wasSideboard ? 'sideboard' : 'main' });
  }
}

/** The deck's name, if the first line can be nothing else. One that may be a card is left to be looked up. */
function titleOf([first = '', ...others]: string[]): string | undefined {
  const [text, next = ''] = [first, ...others.slice(0, 1)].map(plainText) as [string, string?];
  const labelled = /^(?:deck ?name|name|title|nom|titre) ?: ?(.+)/i.exec(text)?.[1];
  // "#1 deck" has no markup unless the line after it has some too.
  const marked = others[0] === next ? null : /^#+ ?(.+)|^\[b\](.*)\[\/b\]$/i.exec(first);
  const title =
    marked?.[1]?.replace(/\\(?=[\p{P}\p{S}])/gu, '') ?? marked?.[2] ?? first.replace(/^Name: /, '');
  const headsHeroes = others.some((line) => readHeading(plainText(line))?.type === 'hero');
  const nextHeading = readHeading(next);

  if (PACKS_LINE.test(fold(next)) || (nextHeading?.part === 'main' && headsHeroes)) return title;
  if (labelled) return labelled;
  if (readHeading(text) || isRemark(text) || readHeading(text.split(':')[0] ?? '')) {
    return /^deck ?: ?(\D+)$/i.exec(text)?.[1];
  }
  if (readLine(first, text).count !== undefined && nextHeading?.type !== 'hero') return undefined;
  return first.startsWith('#') || nextHeading?.type === 'hero' ? text : undefined;
}

/** Reads typed lists, and RingsDB's text, Markdown and BBCode, which are lists with markup. */
export function readText(text: string): Listing {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const name = titleOf(lines.filter((line) => line && line.length <= LONGEST_LINE).slice(0, 200));
  const outline = new Outline();
  if (name !== undefined) outline.ignored.push(lines.shift() ?? '');
  for (const line of lines) outline.line(line);
  return { format: 'text', name, mentions: outline.mentions, ignored: outline.ignored };
}
