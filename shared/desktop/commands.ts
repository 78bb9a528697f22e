import type { MessageKey } from '#shared/messages/message.ts';

/** The zoom levels, in percent. */
export const ZOOMS = [80, 90, 100, 110, 125, 150, 175, 200] as const;

interface Entry {
  label: MessageKey;
  /** An Electron accelerator. */
  keys?: string;
}

const PAGE = {
  newGame: { label: 'nav.newGame', keys: 'CmdOrCtrl+N' },
  newDeck: { label: 'decks.new', keys: 'CmdOrCtrl+Shift+N' },
  import: { label: 'menu.import', keys: 'CmdOrCtrl+O' },
  backUp: { label: 'menu.backUp' },
  restore: { label: 'menu.restore' },
  settings: { label: 'settings.title', keys: 'CmdOrCtrl+,' },
  undo: { label: 'keys.undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'keys.redo', keys: 'CmdOrCtrl+Shift+Z' },
  home: { label: 'nav.home', keys: 'CmdOrCtrl+1' },
  decks: { label: 'decks.title', keys: 'CmdOrCtrl+2' },
  lab: { label: 'lab.nav', keys: 'CmdOrCtrl+3' },
  campaigns: { label: 'campaigns.title', keys: 'CmdOrCtrl+4' },
  questLog: { label: 'questLog.title', keys: 'CmdOrCtrl+5' },
  cards: { label: 'nav.cards', keys: 'CmdOrCtrl+6' },
  collection: { label: 'collection.title', keys: 'CmdOrCtrl+7' },
  otherGames: { label: 'otherGames.title', keys: 'CmdOrCtrl+8' },
  shortcuts: { label: 'shortcuts.title', keys: 'F1' },
  glossary: { label: 'glossary.title', keys: 'CmdOrCtrl+G' },
  about: { label: 'about.title' },
} satisfies Record<string, Entry>;

const WINDOW = {
  zoomIn: { label: 'menu.zoomIn', keys: 'CmdOrCtrl+Plus' },
  zoomOut: { label: 'menu.zoomOut', keys: 'CmdOrCtrl+-' },
  actualSize: { label: 'menu.actualSize', keys: 'CmdOrCtrl+0' },
  showLog: { label: 'menu.showLog' },
} satisfies Record<string, Entry>;

/** What a menu asks of the page. */
export type PageCommand = keyof typeof PAGE;
export type Command = PageCommand | keyof typeof WINDOW;

/** The menus and the sheet of shortcuts are both made from this. */
export const COMMANDS: Record<Command, Entry> = { ...PAGE, ...WINDOW };

export const GO_COMMANDS: PageCommand[] = [
  ...(['home', 'decks', 'lab', 'campaigns'] as const),
  ...(['questLog', 'cards', 'collection', 'otherGames'] as const),
];

export function nextZoom(zoom: number, way: 'in' | 'out'): number {
  return (
    (way === 'in' ? ZOOMS.find((each) => each > zoom) : ZOOMS.findLast((each) => each < zoom)) ??
    zoom
  );
}
