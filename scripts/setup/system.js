import { spawnSync } from 'node:child_process';
import { isRoot, onPath, progress, SetupError, setUpWith } from './shell.js';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];

/** @param {string[]} packages */
function install(packages) {
  if (!isRoot || !onPath('apt-get')) {
    throw new SetupError(`Install these system packages first: ${packages.join(' ')}`);
  }
  progress(`installing ${packages.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  setUpWith('apt-get', ['update', '-qq'], { env });
  setUpWith('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env });
}

/** @param {string} electron the binary whose shared libraries must be present */
export function ensureLibraries(electron) {
  if (process.platform !== 'linux') return;
  const { stdout } = spawnSync('ldd', [electron], { encoding: 'utf8' });
  if (stdout?.includes('not found')) install(LIBRARIES);
}

/**
 * The command line, under a virtual display where the machine has no real one.
 * @param {string} program
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function withDisplay(program, args) {
  const hasDisplay = process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (process.platform !== 'linux' || hasDisplay) return [program, args];
  if (!onPath('xvfb-run') || !onPath('xauth')) install(VIRTUAL_DISPLAY);
  return ['xvfb-run', ['-a', '-s', '-screen 0 2560x1440x24', program, ...args]];
}
