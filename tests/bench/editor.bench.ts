// A keystroke is timed from its keydown event to the end of the frame that shows its result.
import { launchMathom } from '#tests/e2e/launch.ts';
import { fillProfile } from '#tests/support/deck-profile.ts';
import { deckOf, events } from '#tests/support/decks.ts';
import { fullPool } from '#tests/support/pool.ts';
import { hasReference } from '#tests/support/reference.ts';
import { benchFolder, percentile, report, timeClick } from './measure.ts';

const NAMES = ['steward of g', 'gandalf', 'a test of will', 'feint', 'northern tr', 'sneak attack'];
const QUERIES = ['t:ally s:lore|spirit o<3', 'k:dwarf x:"draw 1"', 't:attachment x:ready'];

function multiplied(times: number) {
  const { cards, packs } = fullPool();
  const copy = (card, n) => {
    const id = `${card.id}-${n}`;
    const printings = [{ ...card.printings[0], id, code: undefined }];
    return { ...card, id, code: undefined, aliases: [], printings, name: `${card.name} ${n}` };
  };
  const more = Array.from({ length: times - 1 }, (_, n) => cards.map((card) => copy(card, n)));
  return { packs, cards: [...cards, ...more.flat()] };
}

function decks(count: number) {
  const deck = deckOf({ heroes: ['Aragorn', 'Eowyn', 'Beravor'], cards: events(130) });
  return Array.from({ length: count }, (_, n) => ({
    ...deck,
    name: `Deck ${n}`,
    cards: deck.cards.slice(n % 100, (n % 100) + 25).map((entry) => ({ ...entry, count: 2 })),
  }));
}

async function press(page, key: string): Promise<number> {
  await page.evaluate(() => {
    globalThis.painted = new Promise((resolve) => {
      const time = ({ timeStamp }) =>
        requestAnimationFrame(() => {
          // A message posted in a frame arrives once that frame is painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      addEventListener('keydown', time, { once: true, capture: true });
    });
  });
  await page.keyboard.press(key);
  return page.evaluate(() => globalThis.painted);
}

async function type(page, text: string): Promise<number[]> {
  await page.getByRole('searchbox').fill('');
  const times = [];
  for (const key of text) times.push(await press(page, key));
  return times;
}

async function inApp(deckCount: number, times: number, measure) {
  const folder = benchFolder();
  fillProfile(folder, decks(deckCount), multiplied(times));
  const { app, page } = await launchMathom(folder);
  try {
    await measure(page, (name) => page.getByRole('button', { name, exact: true }));
  } finally {
    await app.close();
  }
}

if (hasReference) {
  for (const times of [1, 10]) {
    await inApp(1, times, async (page, button) => {
      const pool = `${(fullPool().cards.length * times).toLocaleString('en')} cards`;
      const aim = times === 1 ? '50 ms' : '';
      await button('Decks').click();
      await page.getByRole('heading', { name: 'Decks', exact: true }).waitFor();
      report(`open a deck, ${pool}`, await timeClick(button('Deck 0'), '.result'), 'ms');
      const [letters, digits] = [[], []];
      for (const name of NAMES) {
        letters.push(...(await type(page, name)));
        for (const digit of '1203132') digits.push(await press(page, digit));
      }
      for (const query of QUERIES) letters.push(...(await type(page, query)));
      await page.getByRole('listitem', { name: '2 × Feint' }).waitFor();
      report(`search keystroke to paint, p95, ${pool}`, percentile(letters, 0.95), 'ms', aim);
      report(`count keystroke to paint, p95, ${pool}`, percentile(digits, 0.95), 'ms', aim);
    });
  }
  for (const count of [200, 2000]) {
    await inApp(count, 1, async (page, button) => {
      const size = `${count.toLocaleString('en')} decks`;
      await page.getByRole('article').first().waitFor();
      report(
        `open the deck list, ${size}`,
        await timeClick(button('Decks'), '.list article'),
        'ms',
      );
      const letters = [];
      for (const text of ['deck 123', 'aragorn eowyn', 'a very good tale', 'deck 7 beravor']) {
        letters.push(...(await type(page, text)));
      }
      report(`deck search keystroke to paint, p95, ${size}`, percentile(letters, 0.95), 'ms');
    });
  }
} else console.log('  skipped: it needs the public card data in ../shared');
