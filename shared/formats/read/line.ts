import { readCount, type Mention } from '../listing.ts';

const ENTITIES: Record<string, string> = { amp: '&', apos: "'", quot: '"', nbsp: ' ' };
const BBCODE =
  /\[\/?(?:b|i|u|s|\*|url|color|size|font|list|li|ul|ol|h\d|center|quote|code)(?:=[^\]]*)?\]/gi;
const BULLET = /^(?:[-–—*+•·◦▪■●○‣>#=~|]+\s*|\d{1,3}[.)]\s+|\[[ x]\]\s+)+/i;

/** The words of a line, without its Markdown, BBCode, HTML entities or bullet. */
export function plainText(line: string): string {
  return line
    .replace(/&#(\d{1,5});/g, (_, point: string) => String.fromCodePoint(Number(point)))
    .replace(/&(amp|apos|quot|nbsp);/g, (_, name: string) => ENTITIES[name] ?? '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replace(/\[([^[\]]*)\]\((?:https?:)?\/[^)]*\)/g, '$1')
    .replace(BBCODE, '')
    .replace(/<\/?(?:a|b|i|u|p|br|em|strong|span|div|ul|ol|li|h\d)\b[^<>]*>/gi, '')
    .replace(/\\(?=\p{P})|[*_`]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(BULLET, '')
    .replace(/(?<![ #=~|–—-])[ #=~|–—-]+$/, '');
}

/** No title has a digit in it, so a number at either end of a line is its count. */
const COUNTS = [
  /^(\d+(?:[.,]\d+)?) ?(?:[x×](?![a-z])|×|x(?=\p{Lu})|copies of|copy of|of )? ?[-–—:]? ?/u,
  /^[x×] ?(\d+)\b ?[-–—:]? ?/i,
  /^[([][x×]? ?(\d+) ?[x×]?[)\]] ?/i,
  /(?:\bx|×) ?(-?\d+(?:[.,]\d+)?)\b/i,
  /[([](\d+) ?(?:[x×]|copies|copy)?[)\]](?![^(]*\))/i,
  /(?<![#\d])(\d+(?:[.,]\d+)?) ?(?:[x×]|copies|copy)?(?= ?(?:[([].*)?$)(?![^(]*\))/i,
];

function takeCount(text: string): { count?: number; rest: string } {
  const lowered = text.replace(/^(\d+ ?)X(?= )/, '$1x');
  for (const pattern of COUNTS) {
    const found = pattern.exec(lowered);
    if (found) return { count: readCount(found[1]), rest: lowered.replace(pattern, ' ') };
  }
  return { rest: text };
}

/** Splits "Gandalf (Core) [ally]" into a name and what stands in brackets. */
export function takeHints(text: string): { name: string; hints: string[] } {
  const hints: string[] = [];
  const name = text
    .replace(/\(((?:[^()]|\([^()]*\))*)\)|\[([^[\]]*)\]/g, (_, round?: string, square?: string) => {
      hints.push((round ?? square ?? '').replace(/\(.*\)/, '').trim());
      return ' ';
    })
    .replace(/\s+/g, ' ')
    .replace(/^[ ,;:–—-]+|(?<![ ,;:–—-])[ ,;:–—-]+$/g, '');
  return { name, hints: hints.filter(Boolean) };
}

/** Reads one typed line: a count before or after a name, with a pack or a link beside it. */
export function readLine(line: string, text = plainText(line)): Mention {
  // A remark after the card is not part of its name.
  const words = text.replace(/ (?:\/\/|# |<-|--).*$/, '');
  const { count, rest } = takeCount(words.replace(/\((?:OCTGN|RingsDB) [\w-]+\)/, ''));
  const code = /(?:\/card\/|\(RingsDB )(\d{5,8})\b/.exec(line)?.[1];
  const id = /\(OCTGN ([\w-]+)\)/.exec(line)?.[1];
  // A wiki link's page name, as in [[aragorn-lore|Aragorn]], can tell two cards of a title apart.
  const page = /\[\[[^[\]|]*-(\w+)\|/.exec(line)?.[1];
  const { name, hints } = takeHints(rest);
  return { line, count, id, code, name, hints: page && hints.length === 0 ? [page] : hints };
}
