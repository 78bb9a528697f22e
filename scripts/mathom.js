#!/usr/bin/env node
// The launcher has no dependencies and runs on Node 20: it is what installs the rest.
import { join } from 'node:path';
import { ensureBuild } from './setup/checkout.js';
import { ensureElectron } from './setup/electron.js';
import { onSupportedNode } from './setup/node.js';
import { handOver, isRoot, progress, root } from './setup/shell.js';
import { ensureLibraries, withDisplay } from './setup/system.js';

const args = process.argv.slice(2);

/** A bare word is a command; switches alone are for the window and Chromium. */
const isCommand = args.some(
  (arg, at) =>
    ['--help', '-h', '--version', '-V', '--json'].includes(arg) ||
    (!arg.startsWith('-') && args[at - 1] !== '--data-dir'),
);

await onSupportedNode(() => {
  ensureBuild();
  if (isCommand) return handOver(process.execPath, [join(root, 'out', 'main', 'cli.js'), ...args]);

  const electron = ensureElectron();
  ensureLibraries(electron);
  // Chromium refuses to start its sandbox as root.
  const [program, line] = withDisplay(electron, [
    root,
    ...(isRoot ? ['--no-sandbox'] : []),
    ...args,
  ]);
  if (program !== electron) progress('there is no display, so the window opens on a virtual one');
  return handOver(program, line, { env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } });
});
