// Writes docs/vocabulary.md from the source: each word, its comment, and its shortest real use.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import ts from 'typescript';
import { root } from './setup/shell.js';

const LONGEST_EXAMPLE = 110;
export const GUIDE = join(root, 'docs', 'vocabulary.md');

/** @param {string} file */
const parse = (file) =>
  ts.createSourceFile(file, readFileSync(join(root, file), 'utf8'), ts.ScriptTarget.Latest, true);

/** @param {ts.Node} node */
const commentOn = (node) =>
  ts
    .getJSDocCommentsAndTags(node)
    .map((doc) => ts.getTextOfJSDocComment(doc.comment) ?? '')
    .join(' ')
    .replace(/\s+/g, ' ');

/** @param {ts.SourceFile} source */
function wordsOf(source) {
  return source.statements.flatMap((statement) => {
    const node = ts.isVariableStatement(statement)
      ? statement.declarationList.declarations[0]
      : ts.isFunctionDeclaration(statement)
        ? statement
        : undefined;
    const isExported = node && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export;
    return isExported && node.name ? [{ name: node.name.getText(), note: commentOn(node) }] : [];
  });
}

/** The call that uses a word or, for a word that is not called, the expression around it. @param {ts.Node} word */
function phraseAround(word) {
  let node = word.parent;
  if (ts.isPropertyAccessExpression(node) && ts.isCallExpression(node.parent)) node = node.parent;
  return ts.isVariableDeclaration(node) || ts.isArrowFunction(node) ? word : node;
}

/** The card, or else the file, that a node belongs to. @param {ts.Node} node */
function ownerOf(node) {
  const statement = ts.findAncestor(
    node,
    (each) =>
      ts.isSourceFile(each.parent) ||
      (ts.isCallExpression(each) && /\bname: /.test(each.getText())),
  );
  const title = /\bname: (['"])(.*?[^\\])\1/.exec(statement?.getText() ?? '')?.[2];
  return title?.replaceAll('\\', '') ?? basename(node.getSourceFile().fileName);
}

/** @param {ts.Node} node */
const oneLine = (node) =>
  node
    .getText()
    .replace(/^\s*\/\/.*$/gm, '')
    .replace(/\s+/g, ' ')
    .replace(/label: ?(['"]).*?[^\\]\1/g, 'label')
    .replace(/,? ([)\]])|([([]) /g, '$1$2')
    .replaceAll(', }', ' }');

/** The best use of each imported name: a short one, in a pack if there is any. */
function findUses() {
  /** @type {Map<string, {text: string, owner: string, rank: number}>} */
  const uses = new Map();
  for (const file of globSync('main/{packs,engine/keywords}/**/*.ts', { cwd: root }).sort()) {
    const source = parse(file);
    const imports = source.statements
      .filter(ts.isImportDeclaration)
      .filter(({ moduleSpecifier }) => /script\/index|common/.test(moduleSpecifier.getText()));
    const imported = new Set(
      imports.flatMap((line) => line.importClause?.getText().match(/\w+/g) ?? []),
    );
    /** @param {ts.Node} node */
    const visit = (node) => {
      if (ts.isImportDeclaration(node)) return;
      const isLabel =
        (ts.isPropertyAssignment(node.parent) || ts.isPropertyAccessExpression(node.parent)) &&
        node.parent.name === node;
      if (ts.isIdentifier(node) && imported.has(node.text) && !isLabel) {
        const [text, owner] = [oneLine(phraseAround(node)), ownerOf(node)];
        const rank = text.length + (owner.endsWith('.ts') ? LONGEST_EXAMPLE : 0);
        if (rank < (uses.get(node.text)?.rank ?? Infinity))
          uses.set(node.text, { text, owner, rank });
      }
      ts.forEachChild(node, visit);
    };
    ts.forEachChild(source, visit);
  }
  return uses;
}

export function vocabulary() {
  const uses = findUses();
  const index = readFileSync(join(root, 'main/engine/script/index.ts'), 'utf8');
  const files = [...index.matchAll(/export \* from '\.\/(.*)'/g)].map(
    ([, file]) => `main/engine/script/${file}`,
  );
  return [...files, 'main/packs/common.ts'].map((file) => {
    const source = parse(file);
    const words = wordsOf(source).flatMap(({ name, note }) => {
      const use = uses.get(name);
      return use ? [{ name, note, ...use }] : [];
    });
    return { file, about: /^\/\/ (.*)/.exec(source.text)?.[1] ?? '', words };
  });
}

function guide() {
  const sections = vocabulary()
    .filter(({ words }) => words.length > 0)
    .flatMap(({ file, about, words }) => [
      `## ${file.replace(/^main\/(engine\/script\/)?|\.ts$/g, '')}`,
      about,
      words
        .map(({ name, note, text, owner }) => {
          const example =
            text.length > LONGEST_EXAMPLE ? `${text.slice(0, LONGEST_EXAMPLE)}…` : text;
          return `- **${name}**: \`${example.replaceAll('`', "'")}\` (${owner}).${note && ` ${note}`}`;
        })
        .join('\n'),
    ]);
  const opening =
    'Every word that cards are written in, by the file that defines it, with one real use and the card that it comes from. [Adding a card](adding-a-card.md) explains how they fit together. `npm run vocabulary` writes this page from the source.';
  return `${['# The card vocabulary', opening, ...sections].filter(Boolean).join('\n\n')}\n`;
}

if (import.meta.main) writeFileSync(GUIDE, guide());
