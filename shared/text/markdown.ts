/** Text that stays text inside a line of Markdown. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~]|&(?=#?\w+;)/g, '\\$&');

/** A whole line, whose start could also open a list, a rule or a block of code. */
export function escapeMarkdownLine(line: string): string {
  return escapeMarkdown(line.replace(/[^\S\u00a0]+/g, ' ').trim())
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}
