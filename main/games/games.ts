import { randomBytes } from 'node:crypto';
import { deleteGame } from '#db/games.ts';
import { cardPool } from '#main/catalogue/pool.ts';
import type { Registry } from '#main/engine/core/content.ts';
import { newState } from '#main/engine/round/setup.ts';
import { registry as builtIn } from '#main/packs/index.ts';
import type { Profile } from '#main/profile/profile.ts';
import type { GameSummary, QuestChoice } from '#shared/game/lobby.ts';
import type { Policy } from '#shared/game/policy.ts';
import { MODES } from '#shared/game/round.ts';
import type { GameView } from '#shared/game/view.ts';
import type { NewGame } from '#shared/ipc/games.ts';
import { chosenDeck } from './decks.ts';
import { viewGame } from './game-view.ts';
import { addSession, loadSession, savedGames, saveSession } from './saves.ts';
import { Session } from './session.ts';
import { findQuest, tableSetup, type TableSetup } from './setup.ts';
import { Timeline } from './timeline.ts';

const newSeed = (): string => randomBytes(6).toString('hex');

/** A profile's games. Every change is in the database before its view is returned. */
export class Games {
  private readonly profile: Profile;
  private readonly registry: Registry;
  /** Only the game on the table is kept in memory. */
  private open: { id: number; session: Session } | undefined;

  constructor(profile: Profile, registry = builtIn) {
    this.profile = profile;
    this.registry = registry;
  }

  quests(): QuestChoice[] {
    const { scenarios, localize } = this.registry;
    return [...scenarios.values()].map(
      ({ key, name, summary, pack, difficulty, encounterDeck }) => ({
        key,
        name: localize(name),
        summary: localize(summary),
        pack,
        difficulty,
        modes: MODES.filter((mode) => encounterDeck[mode]),
      }),
    );
  }

  list(): GameSummary[] {
    return savedGames(this.profile.db);
  }

  start({ quest, mode, decks, seed = newSeed() }: NewGame, policy: Policy): GameView {
    const choices = {
      quest: findQuest(quest),
      mode,
      decks: decks.map((key) => chosenDeck(this.profile, key)),
      seed,
    };
    return this.begin(tableSetup(choices, cardPool(this.profile)), policy);
  }

  again(id: number, shuffle: 'same' | 'new', policy: Policy): GameView {
    const { setup } = this.session(id);
    return this.begin(shuffle === 'same' ? setup : { ...setup, seed: newSeed() }, policy);
  }

  view(id: number): GameView {
    return viewGame(id, this.session(id), cardPool(this.profile));
  }

  change(id: number, act: (session: Session) => void): GameView {
    const session = this.session(id);
    const { promptNumber } = session;
    try {
      act(session);
      if (session.promptNumber !== promptNumber) saveSession(this.profile.db, id, session);
    } catch (error) {
      // What could not be saved did not happen: the next call reads the game again.
      this.open = undefined;
      throw error;
    }
    return this.view(id);
  }

  delete(id: number): void {
    deleteGame(this.profile.db, id);
    if (this.open?.id === id) this.open = undefined;
  }

  private begin(setup: TableSetup, policy: Policy): GameView {
    const session = new Session(
      setup,
      Timeline.from(newState(setup, this.registry), this.registry),
    );
    session.playOn(policy);
    const id = addSession(this.profile.db, session);
    this.open = { id, session };
    return this.view(id);
  }

  private session(id: number): Session {
    if (this.open?.id !== id)
      this.open = { id, session: loadSession(this.profile.db, id, this.registry) };
    return this.open.session;
  }
}
