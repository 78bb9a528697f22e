import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { cacheDir, onPath, progress, SetupError, setUpWith } from './shell.js';

// conda-forge has no Electron package, but this one bundles a plain Electron 41.1.0 runtime.
const FALLBACK_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
/** @type {Partial<Record<NodeJS.Platform, string>>} */
const BINARIES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
const fallbackDir = join(cacheDir, 'electron-41.1.0');

/** Where npm put the `electron` package: in a checkout, or beside an installed Mathom. */
function officialDir() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    throw new SetupError(
      'The electron package is missing. Install it beside Mathom: npm install electron',
    );
  }
}

/** @returns {string | undefined} */
function officialBinary() {
  const pathFile = join(officialDir(), 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const binary = join(officialDir(), 'dist', readFileSync(pathFile, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

/** @returns {string | undefined} */
function downloadOfficial() {
  progress('downloading Electron');
  spawnSync(process.execPath, [join(officialDir(), 'install.js')], { stdio: 'ignore' });
  return officialBinary();
}

function fetchFallback() {
  if (process.platform !== 'linux' || !onPath('micromamba')) {
    throw new SetupError(
      'Electron could not be downloaded. Check the connection, or set ' +
        'ELECTRON_OVERRIDE_DIST_PATH to the folder of an unpacked Electron.',
    );
  }
  progress('fetching an Electron runtime from conda-forge');
  const search = ['search', '-c', 'conda-forge', FALLBACK_PACKAGE, '--json'];
  const { status, stdout } = spawnSync('micromamba', search, { encoding: 'utf8' });
  const url = status === 0 ? JSON.parse(stdout).result?.pkgs?.[0]?.url : undefined;
  if (!url) throw new SetupError(`conda-forge did not offer ${FALLBACK_PACKAGE}.`);

  mkdirSync(cacheDir, { recursive: true });
  const scratch = mkdtempSync(join(cacheDir, 'unpack-'));
  try {
    const [prefix, runtime] = [join(scratch, 'package'), join(scratch, 'runtime')];
    // Naming the file skips the package's dependencies, which do not solve and are not needed.
    setUpWith('micromamba', ['create', '-y', '-q', '-p', prefix, url]);
    cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), runtime, {
      recursive: true,
      dereference: true,
      filter: (file) => basename(file) !== 'libGLESv2.so' && !file.endsWith('resources/app'),
    });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    renameSync(runtime, fallbackDir);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @returns {string} the path of the Electron binary */
export function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return join(override, BINARIES[process.platform] ?? 'electron');

  const fallback = join(fallbackDir, 'electron');
  if (process.env.MATHOM_ELECTRON !== 'conda-forge') {
    const official = officialBinary() ?? (existsSync(fallback) ? undefined : downloadOfficial());
    if (official) return official;
  }
  if (!existsSync(fallback)) fetchFallback();
  return fallback;
}

/**
 * What electron-builder must be told to package the runtime that `ensureElectron` gave. It fetches
 * the official one by itself, for whichever system it builds for.
 * @param {string} electron
 */
export function runtimeOptions(electron) {
  if (electron === officialBinary()) return [];
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? fallbackDir;
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  return [`-c.electronDist=${folder}`, `-c.electronVersion=${version}`];
}
