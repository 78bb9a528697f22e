import { writeFile } from 'node:fs/promises';
import { dialog, type BrowserWindow } from 'electron';
import { readVersions } from '#db/deck-versions.ts';
import { readTags, setDeckDeleted } from '#db/decks.ts';
import { cardPool } from '#main/catalogue/pool.ts';
import { addDeck, figuresOf, listDecks, openDeck, saveDeck } from '#main/decks/decks.ts';
import { keepVersion } from '#main/decks/versions.ts';
import { builtInDecks, registry } from '#main/packs/index.ts';
import type { Profile } from '#main/profile/profile.ts';
import type { Handlers } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';
import { slug } from '#shared/text/fold.ts';

export function decksHandlers(profile: Profile, window: BrowserWindow): Handlers<'decks'> {
  const { db } = profile;
  return {
    'decks.list': (which) => listDecks(db, cardPool(profile), which),
    'decks.builtIn': () =>
      builtInDecks.map(({ key, ...list }) => ({
        key,
        name: registry.localize(list.name),
        list,
        ...figuresOf(list, cardPool(profile)),
      })),
    'decks.open': ({ id }) => openDeck(db, id),
    'decks.add': ({ list, ...rest }) => addDeck(db, cardPool(profile), list, rest),
    'decks.save': ({ id, content }) => saveDeck(db, cardPool(profile), id, content),
    'decks.delete': ({ id }) => setDeckDeleted(db, id, true),
    'decks.restore': ({ id }) => setDeckDeleted(db, id, false),
    'decks.tags': () => readTags(db),
    'decks.versions': ({ id }) => readVersions(db, id),
    'decks.keepVersion': ({ id, label }) => void keepVersion(db, id, label),
    async 'decks.savePdf'({ name }) {
      const { filePath } = await dialog.showSaveDialog(window, {
        defaultPath: `${slug(name) || 'deck'}.pdf`,
        filters: [{ name: 'PDF', extensions: ['pdf'] }],
      });
      if (!filePath) return false;
      const pdf = await window.webContents.printToPDF({ pageSize: 'A4' });
      await writeFile(filePath, pdf).catch((error: Error) => {
        throw new Refusal('profile.cannotSave', { detail: error.message });
      });
      return true;
    },
  };
}
