import { Refusal } from '#shared/messages/message.ts';

const MAX_DECK_BYTES = 1024 * 1024;

export function refuseIfTooLarge(size: number): void {
  if (size > MAX_DECK_BYTES) throw new Refusal('import.tooLarge');
}

/** Without a mark, UTF-16 shows in the zero half of each Latin letter. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 200);
  const zeros = (half: number): number =>
    head.filter((byte, at) => at % 2 === half && byte === 0).length;
  if (zeros(1) > head.length / 4 && zeros(0) === 0) return 'utf-16le';
  if (zeros(0) > head.length / 4 && zeros(1) === 0) return 'utf-16be';
  return undefined;
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

const LIKELY_IN_A_DECK = /[áâäçéèêëíîïóôöúûÉ×•–\u00a0]|’s/g;

/** Windows and the Mac each have an old one-byte encoding: take the one that reads better. */
function asLegacy(bytes: Uint8Array): string {
  const windows = new TextDecoder('windows-1252').decode(bytes);
  const mac = new TextDecoder('macintosh').decode(bytes);
  const score = (text: string): number => text.match(LIKELY_IN_A_DECK)?.length ?? 0;
  return score(mac) > score(windows) ? mac : windows;
}

export function decodeText(bytes: Uint8Array): string {
  refuseIfTooLarge(bytes.length);
  const utf16 = utf16Of(bytes);
  return utf16 ? new TextDecoder(utf16).decode(bytes) : (asUtf8(bytes) ?? asLegacy(bytes));
}

const WINDOWS_1252 = new TextDecoder('windows-1252').decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
);

/** Undoes UTF-8 that a spreadsheet opened as Windows-1252 and saved again: "Ã©" for "é". */
function undoDoubleEncoding(text: string): string {
  return text.replace(/[ÂÃ][^\0-\x7f]|â€[^\0-\x7f]|ï»¿/g, (garbled) => {
    const bytes = [...garbled].map((letter) => WINDOWS_1252.indexOf(letter));
    return bytes.includes(-1) ? garbled : (asUtf8(Uint8Array.from(bytes)) ?? garbled);
  });
}

/** One kind of line end, and none of the invisible marks that pasting brings along. */
export function tidyText(text: string): string {
  refuseIfTooLarge(text.length);
  // eslint-disable-next-line no-control-regex -- Control characters are what tells a binary file.
  if (/^(%PDF-|\{\\rtf)|[\x01-\x08]|\0[^\0]/.test(text)) throw new Refusal('import.notText');
  return (
    undoDoubleEncoding(text)
      .normalize('NFC')
      .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
      .replace(/\r{1,2}\n|[\r\u0085\u2028\u2029\f\v]/g, '\n')
      // eslint-disable-next-line no-control-regex -- Padding and DOS's end-of-file mark.
      .replace(/[\0\x1a\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
      .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ')
  );
}
