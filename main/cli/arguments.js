// Plain JavaScript, because the launcher reads the command line on Node 20 and before any build.

const COMMAND_SWITCHES = ['--help', '-h', '--version', '-V', '--json'];

/** @param {string[]} args */
const wordsOf = (args) =>
  args.filter((arg, at) => !arg.startsWith('-') && args[at - 1] !== '--data-dir');

/** @param {string} word */
const isDeckFile = (word) => /\.o8d$/i.test(word);

/**
 * A word is a command, unless it names a deck file. Switches alone are for the window and Chromium.
 * @param {string[]} args
 */
export function isCommand(args) {
  return args.some((arg) => COMMAND_SWITCHES.includes(arg)) || !wordsOf(args).every(isDeckFile);
}

/**
 * The deck file that the window is asked to open. Chromium reorders a second start's arguments, so
 * this goes by the file's name and not by its place.
 * @param {string[]} args
 */
export function deckFileIn(args) {
  return args.findLast((arg) => !arg.startsWith('-') && isDeckFile(arg));
}
