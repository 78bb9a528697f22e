import { distance } from 'fastest-levenshtein';
import { fold } from '#shared/text/fold.ts';
import { plainText } from './card-text.ts';
import { nameKey, type MeccgCard } from './card.ts';

/** The printed spelling of the names that the database has wrong. */
const SPELLINGS: Record<string, string> = {
  'AS-49': 'Glamour of Surpassing Excellence',
  'LE-208': 'News Must Get Through',
};

const namesOf = ({ id, name }: MeccgCard): string[] => [name.en, name.fr, SPELLINGS[id] ?? name.en];

interface Searchable {
  card: MeccgCard;
  names: string[];
  everything: string;
}

const searchForm = (text: string): string =>
  fold(text)
    .replace(/œ/g, 'oe')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** The cards, by id, by name and by search, in English and French alike. */
export class CardDatabase {
  /** In order of release. */
  readonly cards: readonly MeccgCard[];
  readonly #byId: Map<string, MeccgCard>;
  readonly #byName = new Map<string, MeccgCard[]>();
  #searchable: Searchable[] | undefined;

  constructor(cards: readonly MeccgCard[]) {
    this.cards = cards;
    this.#byId = new Map(cards.map((card) => [card.id, card]));
    for (const card of cards) {
      for (const key of new Set(namesOf(card).map(nameKey))) {
        this.#byName.set(key, [...(this.#byName.get(key) ?? []), card]);
      }
    }
  }

  byId(id: string | undefined): MeccgCard | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  /** An English name wins over another card's French one. */
  named(name: string): MeccgCard[] {
    const key = nameKey(name);
    const found = this.#byName.get(key) ?? [];
    const english = found.filter((card) => nameKey(card.name.en) === key);
    return english.length > 0 ? english : found;
  }

  /** Every printing and alignment of the card's name, itself included. */
  versionsOf(card: MeccgCard): MeccgCard[] {
    return this.named(card.name.en);
  }

  /** The cards of the one name that is a slip of the pen away, if there is just one. */
  nearest(name: string): MeccgCard[] {
    const key = nameKey(name);
    const slips = Math.min(2, Math.floor(key.length / 4));
    const near = [...this.#byName]
      .filter(([other]) => Math.abs(other.length - key.length) <= slips)
      .filter(([other]) => distance(other, key) <= slips)
      .flatMap(([, cards]) => cards);
    return new Set(near.map((card) => nameKey(card.name.en))).size === 1 ? [...new Set(near)] : [];
  }

  /** The cards that have every word, with matches in the name first. */
  search(query: string): MeccgCard[] {
    const phrase = searchForm(query);
    if (!phrase) return [...this.cards];
    const words = phrase.split(' ');
    this.#searchable ??= this.cards.map((card) => {
      const names = namesOf(card).map(searchForm);
      const rest = [plainText(card.text.en), plainText(card.text.fr), card.race, card.subtype];
      return { card, names, everything: [...names, searchForm(rest.join(' '))].join(' ') };
    });
    const rank = ({ names }: Searchable): number => {
      if (names.includes(phrase)) return 0;
      if (names.some((name) => name.startsWith(phrase))) return 1;
      return names.some((name) => words.every((word) => name.includes(word))) ? 2 : 3;
    };
    const byId = this.byId(query.trim().toUpperCase());
    if (byId) return [byId];
    return this.#searchable
      .filter(({ everything }) => words.every((word) => everything.includes(word)))
      .map((found) => ({ card: found.card, rank: rank(found) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ card }) => card);
  }
}
