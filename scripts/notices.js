import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** The folders of the packages in any of the bundles built so far. @type {Set<string>} */
const bundled = new Set();

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`);
  const stated = `The package has no licence file. Its author is ${author?.name ?? author ?? 'not named'}.`;
  return [
    `${name} ${version}${license ? ` (${license})` : ''}`,
    ...(texts.length ? texts : [stated]),
  ].join('\n\n');
}

/**
 * Writes the licence of every package that has code or a font in the build, as those licences ask.
 * @returns {import('vite').Plugin}
 */
export function notices() {
  let root = '';
  return {
    name: 'notices',
    configResolved: (config) => void (root = config.root),
    writeBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      for (const source of sources.filter((id) => !id.startsWith('\0'))) {
        const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(source.replaceAll('\\', '/'))?.[0];
        if (folder) bundled.add(resolve(root, folder));
      }
      const parts = [
        readFileSync('NOTICE.md', 'utf8').trim(),
        ...[...bundled].sort().map(noticeOf),
      ];
      mkdirSync('out', { recursive: true });
      writeFileSync('out/THIRD-PARTY-NOTICES.txt', `${parts.join(`\n\n${'='.repeat(80)}\n\n`)}\n`);
    },
  };
}
