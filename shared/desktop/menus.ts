import type { Language } from '#shared/messages/language.ts';
import type { MessageKey } from '#shared/messages/message.ts';
import { translate } from '#shared/messages/translate.ts';
import { COMMANDS, GO_COMMANDS, type Command } from './commands.ts';

/** As much of Electron's menu template as we use. */
interface Item {
  id?: Command;
  type?: 'separator';
  label?: string;
  role?:
    | (typeof TEXT_ROLES)[number]
    | ('services' | 'hide' | 'hideOthers' | 'unhide' | 'quit' | 'help')
    | ('window' | 'close' | 'minimize' | 'zoom' | 'togglefullscreen');
  accelerator?: string;
  registerAccelerator?: boolean;
  visible?: boolean;
  click?: () => void;
  submenu?: Item[];
}

const LINE: Item = { type: 'separator' };
const TEXT_ROLES = ['cut', 'copy', 'paste', 'selectAll'] as const;

/** The menu of a right click in a field. */
export function textMenu(language: Language): Item[] {
  return TEXT_ROLES.map((role) => ({ role, label: translate(language, `menu.${role}`) }));
}

export function applicationMenu(
  language: Language,
  isMac: boolean,
  run: (command: Command) => void,
): Item[] {
  const t = (key: MessageKey): string => translate(language, key);
  const item = (id: Command, more?: Item): Item => ({
    id,
    label: t(COMMANDS[id].label),
    accelerator: COMMANDS[id].keys,
    click: () => run(id),
    ...more,
  });
  const role = (name: Item['role'], label: MessageKey): Item => ({ role: name, label: t(label) });
  const menu = (label: MessageKey, submenu: Item[], more?: Item): Item => ({
    label: isMac ? t(label).replace('&', '') : t(label),
    submenu,
    ...more,
  });
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);

  return [
    ...onMac({
      label: 'Mathom',
      submenu: [
        item('about'),
        LINE,
        item('settings', { label: `${t('settings.title')}…` }),
        LINE,
        role('services', 'menu.services'),
        LINE,
        role('hide', 'menu.hide'),
        role('hideOthers', 'menu.hideOthers'),
        role('unhide', 'menu.unhide'),
        LINE,
        role('quit', 'menu.quit'),
      ],
    }),
    menu('menu.file', [
      item('newGame'),
      item('newDeck'),
      item('import'),
      LINE,
      item('backUp'),
      item('restore'),
      LINE,
      ...onMac(role('close', 'menu.close')),
      ...elsewhere(item('settings'), LINE, role('quit', 'app.quit')),
    ]),
    menu('menu.edit', [
      // The page acts on these keys itself, for the game, the deck or the text in hand.
      item('undo', { registerAccelerator: false }),
      item('redo', { registerAccelerator: false, ...(!isMac && { accelerator: 'Ctrl+Y' }) }),
      LINE,
      ...textMenu(language),
    ]),
    menu('menu.view', [
      item('zoomIn'),
      item('zoomOut'),
      item('actualSize'),
      // The same keys without Shift, and on the number pad.
      ...(
        [
          ['zoomIn', '='],
          ['zoomIn', 'numadd'],
          ['zoomOut', 'numsub'],
          ['actualSize', 'num0'],
        ] as const
      ).map(([id, key]) =>
        item(id, { id: undefined, accelerator: `CmdOrCtrl+${key}`, visible: false }),
      ),
      LINE,
      role('togglefullscreen', 'menu.fullScreen'),
    ]),
    menu(
      'menu.go',
      GO_COMMANDS.map((id) => item(id)),
    ),
    ...onMac(
      menu('menu.window', [role('minimize', 'menu.minimize'), role('zoom', 'menu.maximize')], {
        role: 'window',
      }),
    ),
    menu(
      'menu.help',
      [item('shortcuts'), item('glossary'), LINE, item('showLog'), ...elsewhere(item('about'))],
      { role: 'help' },
    ),
  ];
}
