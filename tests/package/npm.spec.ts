// Installs Mathom in an empty folder, with the Node that ran npm and not the one that it fetched.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startAndAttach } from '#tests/e2e/attach.ts';
import { expect, test } from '#tests/e2e/fixtures.ts';
import { root } from '#tests/e2e/launch.ts';
import { writeOctgnDeck } from '#tests/support/octgn-deck.ts';

test.skip(process.platform === 'win32', 'starts npm and mathom without a shell');

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: [dirname(process.env.npm_node_execpath ?? process.execPath), process.env.PATH].join(
    delimiter,
  ),
};
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  'the tarball': (folder) =>
    join(folder, run(root, 'npm', 'pack', '--pack-destination', folder).split('\n').at(-1)),
  // This one takes the last commit, and installs every development package to build it.
  'a git URL': () => `git+${pathToFileURL(root)}`,
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`npm installs the command and the window from ${name}`, async ({ dataDir }) => {
    const folder = join(dataDir, 'installed');
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    console.log(`Installing on Node ${run(folder, 'node', '--version')}`);
    run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', sourceIn(dataDir));

    const mathom = join(folder, 'node_modules', '.bin', 'mathom');
    const profile = ['--data-dir', join(dataDir, 'profile')];
    const json = (...args) => JSON.parse(run(folder, mathom, ...args, ...profile, '--json'));
    const plan = ['--deck', 'core-lore', '--quest', 'Passage Through Mirkwood', '--games', '10'];
    expect(json('simulate', ...plan)).toMatchObject({ games: 10, aborted: 0 });

    writeOctgnDeck(folder, 'Strider.o8d');
    const { page, stop } = await startAndAttach(mathom, ['Strider.o8d', ...profile], {
      cwd: folder,
      env,
    });
    try {
      await page.getByRole('button', { name: 'Save deck' }).click();
      await expect(page.getByRole('button', { name: 'One fewer Feint' })).toBeVisible();
    } finally {
      await stop();
    }
    expect(json('deck', 'list')).toMatchObject([{ name: 'Strider' }]);
  });
}
