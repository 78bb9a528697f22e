import { SCREENS, type ScreenName } from './screens.ts';

/** The likeliest first. The companions are large, and many players never open them. */
const PRELOADED: ScreenName[] = [
  'questLog',
  'table',
  'newGame',
  'decks',
  'editor',
  'campaigns',
  'campaign',
  'cards',
  'lab',
  'collection',
  'settings',
];

/** Loads the screens' code while the window is idle, so that a first visit waits only for data. */
export async function preloadScreens(): Promise<void> {
  for (const name of PRELOADED) {
    await new Promise((resolve) => requestIdleCallback(resolve));
    await SCREENS[name]();
  }
}
