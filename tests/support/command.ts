import { runCommand } from '#main/cli/program.ts';

/** Runs `mathom` in this process, on the profile in `dataDir`. */
export async function mathom(dataDir: string, ...args: string[]) {
  let out = '';
  let error = '';
  const status = await runCommand([...args, '--data-dir', dataDir], {
    out: (text) => (out += text),
    error: (text) => (error += text),
  });
  return { status, out, error, json: () => JSON.parse(out) };
}
