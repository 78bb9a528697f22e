// From what the player asked for to what the workers play.
import { readVersions } from '#db/deck-versions.ts';
import { cardPool } from '#main/catalogue/pool.ts';
import { required } from '#main/engine/core/game.ts';
import { chosenDeck, type ChosenDeck } from '#main/games/decks.ts';
import { findQuest, hasMode, isClash } from '#main/games/setup.ts';
import { BOT_VERSIONS } from '#main/lab/bots/index.ts';
import { labSetup, type Experiment } from '#main/lab/experiment.ts';
import { registry } from '#main/packs/index.ts';
import type { Profile } from '#main/profile/profile.ts';
import { savedDeckId } from '#shared/decks/key.ts';
import type { DeckPick, Plan, PlaytestFacts, TestedDeck } from '#shared/lab/playtest.ts';
import { Refusal } from '#shared/messages/message.ts';

interface Picked {
  list: ChosenDeck;
  tested: TestedDeck;
}

function pick(profile: Profile, { key, version: wanted }: DeckPick): Picked {
  const present = chosenDeck(profile, key);
  const deckId = savedDeckId(key);
  if (deckId === undefined)
    return { list: present, tested: { name: registry.localize(present.name) } };
  const version = readVersions(profile.db, deckId).find(
    ({ id }) => id === (wanted ?? present.version),
  );
  if (!version) throw new Refusal('games.unknownDeck', { name: present.name });
  const { id, number, label, list } = version;
  return {
    list: { ...list, name: present.name, version: id },
    tested: { name: { en: present.name, fr: present.name }, version: { id, number, label } },
  };
}

/** The gauntlet leaves out a quest that the deck clashes with. */
function isUnplayable(error: unknown, { quests }: Plan): boolean {
  return quests === 'all' && isClash(error);
}

export function prepare(
  profile: Profile,
  plan: Plan,
): { facts: PlaytestFacts; experiment: Experiment } {
  const { mode, bot, games, seed, asBlanks, rival } = plan;
  const decks = [plan.deck, ...(rival ? [rival] : [])].map((each) => pick(profile, each));
  const partner = plan.partner && pick(profile, plan.partner);
  const quests =
    plan.quests === 'all'
      ? [...registry.scenarios.values()].filter((quest) => hasMode(quest, mode))
      : plan.quests.map(findQuest);

  const entries = quests.slice(0, rival ? 1 : undefined).flatMap((quest) =>
    decks.flatMap(({ list, tested }) => {
      try {
        const choices = { quest, mode, seed, decks: partner ? [list, partner.list] : [list] };
        return {
          deck: tested,
          quest: registry.localize(quest.name),
          setup: labSetup(choices, cardPool(profile), { asBlanks }),
        };
      } catch (error) {
        if (isUnplayable(error, plan)) return [];
        throw error;
      }
    }),
  );
  required(entries[0], 'quest in this mode');
  const setups = entries.map(({ setup }) => setup);
  return {
    experiment: { setups, bot, games, isComparison: rival !== undefined },
    facts: {
      kind: rival ? 'comparison' : plan.quests === 'all' ? 'gauntlet' : 'playtest',
      entries: entries.map(({ deck, quest }) => ({ deck, quest })),
      partner: partner?.tested,
      mode,
      bot,
      botVersion: BOT_VERSIONS[bot],
      games,
      seed,
      blanks: [...new Set(setups.flatMap(({ blanks }) => blanks.map(({ name }) => name)))],
    },
  };
}
