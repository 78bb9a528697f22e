export type TextToken =
  { kind: 'text'; text: string; bold: boolean; italic: boolean } | { kind: 'icon'; name: string };

const MARKUP = /(<\/?(?:b|i|em|strong)>|\[[a-z]+\])/;
const TAG = /^<(\/?)(b|i|em|strong)>$/;
const ICON = /^\[([a-z]+)\]$/;
const HEADING =
  /(?<=^|[.)"”] ?)((?:[A-Z][a-z]+ )?(?:Action|Response)|Forced|When [Rr]evealed|Shadow|Travel|Setup):/g;

function tokensOf(paragraph: string): TextToken[] {
  const tokens: TextToken[] = [];
  const style = { bold: false, italic: false };
  for (const piece of paragraph.replace(HEADING, '<b>$1:</b>').split(MARKUP)) {
    const tag = TAG.exec(piece);
    const icon = ICON.exec(piece)?.[1];
    if (tag) style[tag[2] === 'b' || tag[2] === 'strong' ? 'bold' : 'italic'] = !tag[1];
    else if (icon) tokens.push({ kind: 'icon', name: icon });
    else if (piece) tokens.push({ kind: 'text', text: piece, ...style });
  }
  return tokens;
}

/** Card text as paragraphs of tokens. Anything but emphasis and `[icons]` stays plain text. */
export function parseCardText(text: string): TextToken[][] {
  return text
    .split(/[\r\n]+/)
    .map((paragraph) => tokensOf(paragraph.trim()))
    .filter((tokens) => tokens.length > 0);
}
