/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- `go` needs the inferred types. */
import type { MessageKey } from '#shared/messages/message.ts';

/** Every screen, loaded when first shown or by `preloadScreens`. Its props are the parameters of `go`. */
export const SCREENS = {
  home: () => import('../home/Home.svelte'),
  decks: () => import('../decks/Decks.svelte'),
  editor: () => import('../editor/Editor.svelte'),
  pullList: () => import('../decks/PullList.svelte'),
  import: () => import('../interchange/Import.svelte'),
  pair: () => import('../collection/Pair.svelte'),
  collection: () => import('../collection/CollectionScreen.svelte'),
  newGame: () => import('../new-game/NewGame.svelte'),
  lab: () => import('../lab/Lab.svelte'),
  table: () => import('../table/Table.svelte'),
  cards: () => import('../cards/CardBrowser.svelte'),
  questLog: () => import('../quest-log/QuestLog.svelte'),
  campaigns: () => import('../campaigns/Campaigns.svelte'),
  campaign: () => import('../campaigns/Campaign.svelte'),
  backups: () => import('../backups/Backups.svelte'),
  settings: () => import('../settings/Settings.svelte'),
  about: () => import('../settings/About.svelte'),
  otherGames: () => import('../other-games/OtherGames.svelte'),
  meccg: () => import('../meccg/Meccg.svelte'),
  sbg: () => import('../sbg/Sbg.svelte'),
};

export type ScreenName = keyof typeof SCREENS;

interface Section {
  label: MessageKey;
  /** The first opens on a click, with no parameters; the others keep the section marked. */
  screens: [ScreenName, ...ScreenName[]];
}

/** The screens under the navigation bar's Settings button. */
export const SETTINGS_SCREENS: ScreenName[] = ['settings', 'backups', 'about'];

/** The navigation bar. Any other screen fills the window and brings its own way out. */
export const SECTIONS: Section[] = [
  { label: 'nav.home', screens: ['home'] },
  { label: 'nav.newGame', screens: ['newGame'] },
  { label: 'decks.title', screens: ['decks', 'editor', 'pullList', 'import', 'pair'] },
  { label: 'lab.nav', screens: ['lab'] },
  { label: 'campaigns.title', screens: ['campaigns', 'campaign'] },
  { label: 'questLog.title', screens: ['questLog'] },
  { label: 'nav.cards', screens: ['cards'] },
  { label: 'collection.title', screens: ['collection'] },
  { label: 'otherGames.title', screens: ['otherGames', 'meccg', 'sbg'] },
];
