/** The folders of src/, the highest first. Each may import only from those after it. */
const LAYERS = [
  'cli',
  'reports',
  'web',
  'commands',
  'proof',
  'diagnose',
  'judge',
  'katas',
  'scenarios',
  'classroom',
  'submissions',
  'languages',
  'execution',
  'model',
  'support',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, at) =>
      forbid(
        `${layer}-imports-only-downward`,
        { path: `^src/${layer}/` },
        { path: `^(steps|src/(${LAYERS.slice(0, at).join('|')}))/` },
      ),
    ),
    forbid('every-folder-is-a-layer', { path: `^src/(?!(${LAYERS.join('|')})/)` }, {}),
    // Types that name each other cost nothing when the code is loaded.
    forbid('no-cycle', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid(
      'only-the-registry-knows-a-language',
      { path: '^src/', pathNot: '^src/languages/(index.ts|(?!source/|hosting/|skeleton/)\\w+/)' },
      { path: '^src/languages/(?!source/|hosting/|skeleton/)\\w+/' },
    ),
    forbid(
      'only-its-own-commands-know-a-built-in-kata',
      {
        path: '^src/',
        pathNot: '^src/(katas/built-in/|web/board/|cli/(board|convert|play|serve|simulate).ts)',
      },
      { path: '^src/katas/built-in/\\w+/' },
    ),
    forbid(
      'domain-classes-know-no-harness',
      { path: '^src/katas/built-in/\\w+/domain/' },
      { path: '^src/', pathNot: '/domain/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    includeOnly: '^(src|steps)/',
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
