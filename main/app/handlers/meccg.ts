import { dialog, net } from 'electron';
import type { z } from 'zod';
import type { CallName, Handlers } from '#shared/ipc/contract.ts';
import { Refusal } from '#shared/messages/message.ts';
import { saveFile } from '../save-file.ts';
import type { Services } from './services.ts';

// The companion is loaded on first use.
const cards = () => import('#db/meccg/cards.ts');
const decks = () => import('#db/meccg/decks.ts');
const table = () => import('#db/meccg/table.ts');

const deckSchema = async () => (await import('#shared/meccg/deck.ts')).deckSchema;
const tableSchema = async () => (await import('#shared/meccg/table-state.ts')).tableSchema;

/** The part of a call's check that waits for the companion to load. */
function checked<Value>(call: CallName, schema: z.ZodType<Value>, input: unknown): Value {
  const { success, data } = schema.safeParse(input);
  if (!success) throw new Refusal('app.badCall', { call });
  return data;
}

/** GCCG reads Latin-1. A deck whose name or notes go beyond it is kept whole, as UTF-8. */
const asGccgBytes = (text: string): Buffer =>
  Buffer.from(text, /[^\n -ÿ]/.test(text) ? 'utf8' : 'latin1');

export function meccgHandlers({ profile, window }: Services): Handlers<'meccg'> {
  let running: AbortController | undefined;

  async function fetchCards(from: 'download' | 'file', signal: AbortSignal) {
    const { downloadCards, readCardFile } = await import('#main/meccg/source.ts');
    if (from === 'download') return downloadCards({ signal, fetch: net.fetch });
    const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openFile'] });
    return filePaths[0] === undefined ? undefined : readCardFile(filePaths[0]);
  }

  return {
    'meccg.cards': async () => (await cards()).readCards(profile.db),
    async 'meccg.importCards'(from) {
      if (running) throw new Refusal('catalogue.busy');
      const { signal } = (running = new AbortController());
      try {
        const fetched = await fetchCards(from, signal);
        if (!fetched || signal.aborted) return undefined;
        (await cards()).replaceCards(profile.db, fetched);
        return fetched.length;
      } catch (error) {
        if (signal.aborted) return undefined;
        throw error;
      } finally {
        running = undefined;
      }
    },
    'meccg.cancelImport': () => running?.abort(),
    'meccg.decks': async (which) => (await decks()).readDecks(profile.db, which),
    async 'meccg.addDeck'(input) {
      const deck = checked('meccg.addDeck', await deckSchema(), input);
      return (await decks()).addDeck(profile.db, deck);
    },
    async 'meccg.saveDeck'({ id, deck: input }) {
      const deck = checked('meccg.saveDeck', await deckSchema(), input);
      (await decks()).saveDeck(profile.db, id, deck);
    },
    'meccg.setDeckDeleted': async ({ id, deleted }) =>
      (await decks()).setDeckDeleted(profile.db, id, deleted),
    'meccg.saveFile': ({ name, text }) => saveFile(window, name, 'deck', asGccgBytes(text)),
    'meccg.table': async () => (await table()).readTable(profile.db),
    async 'meccg.saveTable'(input) {
      const state = checked('meccg.saveTable', await tableSchema(), input);
      (await table()).writeTable(profile.db, state);
    },
  };
}
