import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cacheDir, handOver, onPath, progress, SetupError, setUpWith } from './shell.js';

const NODE_MAJOR = 24;

/** @returns {string} the path of a recent enough Node */
function fetchNode() {
  const prefix = join(cacheDir, `node-${NODE_MAJOR}`);
  const complete = join(prefix, '.complete');
  if (!existsSync(complete)) {
    if (!onPath('micromamba')) {
      throw new SetupError(
        `Mathom needs Node ${NODE_MAJOR} or later, and this is ${process.version}. ` +
          'Install it from https://nodejs.org, or install micromamba and Mathom will fetch its own.',
      );
    }
    progress(`fetching Node ${NODE_MAJOR} from conda-forge`);
    const spec = `nodejs=${NODE_MAJOR}`;
    setUpWith('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', spec]);
    writeFileSync(complete, '');
  }
  return process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
}

/**
 * Runs `main` on a supported Node, restarting the current script on one if need be.
 * @param {() => Promise<number>} main returns the exit status
 */
export async function onSupportedNode(main) {
  try {
    if (Number.parseInt(process.versions.node) >= NODE_MAJOR) {
      process.exitCode = await main();
    } else {
      const node = fetchNode();
      process.env.PATH = dirname(node) + delimiter + process.env.PATH;
      process.exitCode = await handOver(node, process.argv.slice(1));
    }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    progress(error.message);
    process.exitCode = 2;
  }
}
