// The player's profiles, forces and battles. A change shows at once and is saved behind it.
import { tableOf, withMove, type Battle, type Move } from '#shared/sbg/battle.ts';
import { linesOf, type Force } from '#shared/sbg/force.ts';
import type { ModelProfile } from '#shared/sbg/profile.ts';
import { call } from '../app/api.ts';
import { language, t } from '../app/i18n.ts';
import { toast } from '../app/toasts.svelte.ts';

function replacing<Item extends { id: string }>(items: Item[], item: Item): Item[] {
  const at = items.findIndex(({ id }) => id === item.id);
  return at < 0 ? [item, ...items] : items.with(at, item);
}

const without = <Item extends { id: string }>(items: Item[], gone: Item): Item[] =>
  items.filter(({ id }) => id !== gone.id);

function offerUndo(name: string, run: () => Promise<void>): void {
  toast(t('sbg.deleted', { name }), { action: { label: t('sbg.undo'), run } });
}

export const forceName = ({ name }: { name: string }): string =>
  name.trim() || t('sbg.force.unnamed');

export const battleName = ({ armies: { good, evil }, startedAt }: Battle): string =>
  t('sbg.battle.name', { good: forceName(good), evil: forceName(evil), date: startedAt });

class Armoury {
  #profiles = $state.raw<ModelProfile[]>([]);
  forces = $state.raw<Force[]>([]);
  battles = $state.raw<Battle[]>([]);
  unread = $state(0);
  battleId = $state<string>();

  readonly profiles = $derived(
    this.#profiles.toSorted(
      (a, b) => Number(b.hero) - Number(a.hero) || a.name.localeCompare(b.name, language()),
    ),
  );
  /** The one that is shown, and that feeds the odds. */
  readonly battle = $derived(
    this.battles.find(({ id }) => id === this.battleId) ?? this.battles.at(0),
  );
  readonly table = $derived(this.battle && tableOf(this.battle));

  async load(): Promise<void> {
    const { profiles, forces, battles, unread } = await call('sbg.load');
    [this.#profiles, this.forces, this.battles, this.unread] = [profiles, forces, battles, unread];
  }

  async saveProfile(profile: ModelProfile): Promise<void> {
    await call('sbg.saveProfile', profile);
    this.#profiles = replacing(this.#profiles, profile);
  }

  async deleteProfile(profile: ModelProfile): Promise<void> {
    await call('sbg.remove', { shelf: 'profiles', id: profile.id });
    this.#profiles = without(this.#profiles, profile);
    offerUndo(profile.name, () => this.saveProfile(profile));
  }

  async saveForce(force: Force): Promise<void> {
    this.forces = replacing(this.forces, force);
    await call('sbg.saveForce', force);
  }

  async deleteForce(force: Force): Promise<void> {
    await call('sbg.remove', { shelf: 'forces', id: force.id });
    this.forces = without(this.forces, force);
    offerUndo(forceName(force), () => {
      // One of its profiles may have been deleted since.
      const entries = linesOf(force, this.profiles).map(({ entry }) => entry);
      return this.saveForce({ ...force, entries });
    });
  }

  async saveBattle(battle: Battle): Promise<void> {
    this.battles = replacing(this.battles, battle);
    this.battleId = battle.id;
    await call('sbg.saveBattle', battle);
  }

  async deleteBattle(battle: Battle): Promise<void> {
    await call('sbg.remove', { shelf: 'battles', id: battle.id });
    this.battles = without(this.battles, battle);
    offerUndo(battleName(battle), () => this.saveBattle(battle));
  }

  async play(move: Move): Promise<void> {
    if (this.battle) await this.saveBattle(withMove(this.battle, move));
  }

  /** -1 undoes a move, and 1 redoes one. */
  async rewind(by: -1 | 1): Promise<void> {
    const { battle } = this;
    if (!battle) return;
    const played = battle.played + by;
    if (played >= 0 && played <= battle.moves.length) await this.saveBattle({ ...battle, played });
  }
}

export const armoury = new Armoury();
