import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes the least that Electron can show, in a window of Mathom's size. Returns its script. */
export function writeEmptyApp(folder: string) {
  writeFileSync(join(folder, 'empty.html'), '<h1>Empty</h1>');
  writeFileSync(
    join(folder, 'empty.cjs'),
    `const { app, BrowserWindow, Menu, screen } = require('electron');
    app.setPath('userData', __dirname + '/empty');
    Menu.setApplicationMenu(null);
    app.whenReady().then(() => {
      const { width, height } = screen.getPrimaryDisplay().workAreaSize;
      new BrowserWindow({ width: Math.min(width, 1600), height: Math.min(height, 940) }).loadFile(__dirname + '/empty.html');
    });`,
  );
  return join(folder, 'empty.cjs');
}
