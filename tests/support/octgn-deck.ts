import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OCTGN_GAME } from '#shared/formats/read/o8d.ts';

/** Writes a small `.o8d` of built-in cards: Aragorn and three Feints. Returns its path. */
export function writeOctgnDeck(folder: string, fileName: string) {
  const file = join(folder, fileName);
  writeFileSync(
    file,
    `<?xml version="1.0" encoding="utf-8"?>
    <deck game="${OCTGN_GAME}">
      <section name="Hero"><card qty="1" id="51223bd0-ffd1-11df-a976-0801200c9001">Aragorn</card></section>
      <section name="Event"><card qty="3" id="51223bd0-ffd1-11df-a976-0801200c9034">Feint</card></section>
    </deck>`,
  );
  return file;
}
