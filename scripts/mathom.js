#!/usr/bin/env node
// The launcher has no dependencies and runs on Node 20: it is what installs the rest.
import { join } from 'node:path';
import { isCommand } from '../main/cli/arguments.js';
import { ensureBuild, isCheckout } from './setup/checkout.js';
import { ensureElectron } from './setup/electron.js';
import { onSupportedNode } from './setup/node.js';
import { handOver, isRoot, progress, root } from './setup/shell.js';
import { ensureLibraries, withDisplay } from './setup/system.js';

const args = process.argv.slice(2);

await onSupportedNode(() => {
  if (isCheckout) ensureBuild();
  if (isCommand(args))
    return handOver(process.execPath, [join(root, 'out', 'main', 'cli.js'), ...args]);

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
