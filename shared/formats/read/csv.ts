import { parse } from 'csv-parse/browser/esm/sync';
import { readCount, type Listing, type Mention } from '../listing.ts';
import { plainText, readLine, takeHints } from './line.ts';
import { Outline } from './text.ts';
import { partNamed, typeNamed, vocabulary } from './words.ts';

const columnNamed = vocabulary({
  count: 'count, card count, qty, quantity, copies, amount, quantité, qté, nombre, nb, exemplaires',
  name: 'name, card, card name, title, card title, nom, carte, titre',
  pack: 'pack, pack name, set, set name, expansion, product, extension, paquet',
  sphere: 'sphere',
  type: 'type, card type',
  zone: 'section, zone, board, part',
  code: 'code, ringsdb code',
  id: 'octgn id, database id',
});
type Column = NonNullable<ReturnType<typeof columnNamed>>;

interface Row {
  line: string;
  cells: string[];
}

/** Line by line, so that one stray quotation mark cannot swallow the rows after it. */
function cellsOf(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter).map((cell) => cell.trim());
  try {
    const [cells = []] = parse(line, { delimiter, relax_quotes: true, ltrim: delimiter !== '\t' });
    return cells.map((cell) => cell.trim());
  } catch {
    return [line];
  }
}

function columnsOf({ cells }: Row): (Column | undefined)[] | undefined {
  const columns = cells.map((cell) => (cell === '#' ? 'count' : columnNamed(cell)));
  return columns.includes('name') && columns.filter(Boolean).length > 1 ? columns : undefined;
}

const isCount = (cell: string): boolean => !Number.isNaN(readCount(cell));
const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

function underHeader(row: Row, columns: (Column | undefined)[]): Mention {
  // A comma in a title that was typed without quotation marks makes one cell too many.
  const cells = [...row.cells];
  const at = columns.indexOf('name');
  if (cells.length > columns.length && row.line.includes(`${cells[at]}, ${cells[at + 1]}`)) {
    cells.splice(at, 2, `${cells[at]}, ${cells[at + 1]}`);
  }
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? '';
  const { name, hints } = takeHints(plainText(cell('name')));
  const heading = typeNamed(cell('type')) ?? typeNamed(cell('zone'));
  return {
    line: row.line,
    count: cell('count') ? readCount(cell('count')) : undefined,
    // A spreadsheet takes a code for a number, and drops its leading zero.
    code: /^\d{4,8}$/.test(cell('code')) ? cell('code').padStart(5, '0') : undefined,
    id: cell('id') || undefined,
    name,
    hints: [...hints, cell('pack'), cell('sphere')].filter(Boolean),
    ...(heading && { heading }),
    ...(partNamed(cell('zone')) === 'sideboard' && { zone: 'sideboard' }),
  };
}

function withoutHeader(row: Row): Mention {
  const count = filled(row).find(isCount);
  const [first = '', ...others] = filled(row).filter((cell) => !isCount(cell));
  const mention = readLine(first);
  return {
    ...mention,
    line: row.line,
    count: count === undefined ? mention.count : readCount(count),
    hints: [...mention.hints, ...others],
  };
}

function readRows(rows: Row[]): Listing {
  const outline = new Outline();
  const headerAt = rows.findIndex(columnsOf);
  let columns: (Column | undefined)[] | undefined;
  let name: string | undefined;
  for (const [at, row] of rows.entries()) {
    const cells = filled(row);
    const header = columnsOf(row);
    if (cells.length === 0) {
      outline.gap();
    } else if (header || /^total\b/i.test(cells.find((cell) => !isCount(cell)) ?? '')) {
      columns = header ?? columns;
      outline.ignored.push(row.line);
    } else if (at < headerAt) {
      name ??= plainText(cells[0] ?? '');
      outline.ignored.push(row.line);
    } else if (cells.length === 1) {
      outline.line(cells[0] ?? '');
    } else {
      outline.card(columns ? underHeader(row, columns) : withoutHeader(row));
    }
  }
  return { format: 'csv', name, mentions: outline.mentions, ignored: outline.ignored };
}

const LONGEST_ROW = 2000;

/** Reads a spreadsheet's rows or a Markdown table. Gives nothing if the text is not a table. */
export function readCsv(text: string): Listing | undefined {
  const lines = text
    .replace(/^"?sep=.*\n/i, '')
    .split('\n')
    .map((line) => (/^[ |:-]+$/.test(line) ? '' : line.slice(0, LONGEST_ROW)));
  for (const delimiter of ['\t', ';', ',', '|']) {
    if (!text.includes(delimiter)) continue;
    const rows = lines.map((line) => ({ line: line.trim(), cells: cellsOf(line, delimiter) }));
    const used = rows.filter((row) => filled(row).length > 0);
    const counted = used.filter((row) => filled(row).length > 1 && filled(row).some(isCount));
    if (used.slice(0, 20).some(columnsOf) || counted.length > used.length / 2)
      return readRows(rows);
  }
  return undefined;
}
