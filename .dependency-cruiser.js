const source = '^(shared|db|main|renderer|tests|scripts)/';

/** A folder that may import, of the project, only itself and the folders given. */
const only = (folder, ...allowed) => ({
  name: `${folder} imports only ${[folder, ...allowed].join(', ')}`,
  severity: 'error',
  from: { path: `^${folder}/` },
  to: { path: source, pathNot: `^(${[folder, ...allowed].join('|')})/` },
});

export default {
  forbidden: [
    only('shared'),
    only('db', 'shared'),
    only('renderer', 'shared'),
    only('main', 'shared', 'db'),
    only('main/engine', 'shared'),
    only('main/packs', 'shared', 'main/engine'),
    {
      name: 'pure code does not import Node',
      severity: 'error',
      from: { path: '^(shared|renderer|main/engine|main/packs)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'only main/app imports Electron',
      severity: 'error',
      from: { pathNot: '^main/app/' },
      to: { path: '(^|/)node_modules/electron(-log)?/' },
    },
    {
      name: 'nothing imports main/app',
      severity: 'error',
      from: { pathNot: '^main/app/' },
      to: { path: '^main/app/' },
    },
    {
      name: 'every import resolves',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '\\?' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['svelte', 'import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
