import type { GameView } from '#shared/game/view.ts';
import type { CallInput } from '#shared/ipc/contract.ts';
import type { NewGame } from '#shared/ipc/games.ts';
import { call } from '../app/api.ts';
import { go } from '../app/navigation.svelte.ts';
import { policy, stopsLoaded } from './stops.svelte.ts';

let opening = false;

/** Goes to the table. A double click opens one game. */
export async function sitDown(load: () => Promise<GameView>): Promise<void> {
  if (opening) return;
  opening = true;
  try {
    await stopsLoaded;
    const view = await load();
    await call('settings.set', { openGame: view.id });
    await go('table', { view });
  } finally {
    opening = false;
  }
}

export function startGame(game: NewGame): Promise<void> {
  return sitDown(() => call('games.start', { game, policy: policy() }));
}

export function openGame(id: number): Promise<void> {
  return sitDown(() => call('games.open', { id }));
}

export function playAgain(id: number, shuffle: 'same' | 'new'): Promise<void> {
  return sitDown(() => call('games.again', { id, shuffle, policy: policy() }));
}

export function openLabGame(game: CallInput<'lab.game'>): Promise<void> {
  return sitDown(() => call('lab.game', game));
}
