// What the entry form suggests: the app's quests, decks and heroes, and what the log remembers.
import type { CardPool } from '#shared/cards/pool.ts';
import { officialQuest, QUEST_CYCLES } from '#shared/cards/quests.ts';
import { savedDeckId } from '#shared/decks/key.ts';
import type { DeckChoice } from '#shared/game/lobby.ts';
import {
  heroKey,
  isNamedKey,
  loggedHero,
  type Entry,
  type LoggedHero,
  type LoggedSeat,
} from '#shared/quest-log/entry.ts';
import type { Subject, WinRate } from '#shared/quest-log/filter.ts';
import { call } from '../app/api.ts';
import { nameOf, say, t } from '../app/i18n.ts';
import { settings } from '../app/settings.svelte.ts';
import { loadCardPool } from '../cards/pool.svelte.ts';
import type { Suggestion } from '../components/Typeahead.svelte';

export interface Choices {
  quests: Suggestion<string>[];
  players: Suggestion<string>[];
  /** A deck of the app, or the log's key for one that was only named. */
  decks: Suggestion<DeckChoice | string>[];
  heroes: Suggestion<LoggedHero>[];
  /** The latest tabletop game. */
  last: Entry | undefined;
}

function questChoices(played: readonly WinRate[]): Choices['quests'] {
  const official = QUEST_CYCLES.flatMap((cycle) =>
    cycle.quests.map(({ key, name }) => ({
      value: key,
      label: say(name),
      hint: say(cycle.name),
      also: `${name.en} ${name.fr} ${say(cycle.name)}`,
    })),
  );
  const named = played.map(({ name }) => name.en).filter((name) => !officialQuest(name));
  return [...official, ...named.map((name) => ({ value: name, label: name }))];
}

function heroChoices(pool: CardPool, played: readonly WinRate[]): Choices['heroes'] {
  const cards = pool.cards.filter(
    ({ type, fan }) => type === 'hero' && (!fan || settings().fanCards),
  );
  const logged = played.map(({ name, sphere }) => ({ name: name.en, frenchName: name.fr, sphere }));
  const heroes = new Map([...logged, ...cards].map((hero) => [heroKey(hero), loggedHero(hero)]));
  return [...heroes.values()].map((hero) => ({
    value: hero,
    label: nameOf(hero),
    sphere: hero.sphere,
    also: hero.sphere && `${hero.name} ${t(`sphere.${hero.sphere}`)}`,
  }));
}

export async function loadChoices(): Promise<Choices> {
  const played = (by: Subject): Promise<WinRate[]> => call('questLog.rates', { by, filter: {} });
  const [{ decks }, pool, { entries }, quests, players, named, heroes] = await Promise.all([
    call('games.choices'),
    loadCardPool(),
    call('questLog.find', { source: 'tabletop' }),
    played('quest'),
    played('player'),
    played('deck'),
    played('hero'),
  ]);
  const ofApp = decks.map((deck) => {
    const hint = deck.heroes.map(nameOf).join(', ');
    return { value: deck, label: say(deck.name), hint, also: hint };
  });
  const isOwn = ({ value }: (typeof ofApp)[number]): boolean =>
    savedDeckId(value.key) !== undefined;
  return {
    quests: questChoices(quests),
    players: players.map(({ name }) => ({ value: name.en, label: name.en })),
    decks: [
      ...ofApp.filter(isOwn),
      ...named
        .filter(({ key }) => isNamedKey(key))
        .map(({ key, name }) => ({ value: key, label: name.en })),
      ...ofApp.filter((deck) => !isOwn(deck)),
    ],
    heroes: heroChoices(pool, heroes),
    last: entries[0],
  };
}

/** A deck with its present cards. */
export function seatWith({ key, name, size, heroes }: DeckChoice): Omit<LoggedSeat, 'player'> {
  return { deck: { key, name, size }, heroes: heroes.map(loggedHero) };
}

export function deckChoice({ decks }: Choices, key: string | undefined): DeckChoice | undefined {
  return decks
    .flatMap(({ value }) => (typeof value === 'string' ? [] : value))
    .find((deck) => deck.key === key);
}

/** The same player again, with the deck as it is now. */
export function seatAgain(seat: LoggedSeat, choices: Choices): LoggedSeat {
  if (!seat.deck?.key) return seat;
  const deck = deckChoice(choices, seat.deck.key);
  return deck ? { ...seat, ...seatWith(deck) } : { player: seat.player, heroes: [] };
}
