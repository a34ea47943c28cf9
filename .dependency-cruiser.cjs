/** Each layer may import only from the layers after it. */
const layers = [
  'main|cli',
  'api|library',
  'features',
  'jobs',
  'workspace',
  'classroom|studies',
  'answers|breakdown',
  'questions',
  'tracing|grading',
  'engine|tables|text|pdf|statistics|downloads',
  'common',
];

const noImportsUpward = layers.slice(1).map((layer, index) => ({
  name: 'imports-point-one-way',
  severity: 'error',
  from: { path: `^src/(${layer})/` },
  to: { path: `^src/(${[...layers.slice(0, index + 1), 'renderer', 'preload'].join('|')})/` },
}));

/** Each feature may import only from the features after it. */
const features = [
  'privacy',
  'backups',
  'sample-class',
  'outline',
  'team',
  'packs',
  'feedback',
  'results',
  'scripts',
  'paper',
  'mark-schemes',
  'exports',
  'class-copies',
  'class-mastery',
  'mastery',
  'marking',
  'reading',
  'classes',
  'breakdown',
  'studies',
  'graders',
  'answer-sets',
  'textbooks',
  'training',
  'datasets',
  'devices',
  'preferences',
];

const noImportsOfEarlierFeatures = features.slice(1).map((feature, index) => ({
  name: 'features-use-each-other-one-way',
  severity: 'error',
  from: { path: `^src/features/${feature}/` },
  to: { path: `^src/features/(${features.slice(0, index + 1).join('|')})/` },
}));

module.exports = {
  forbidden: [
    ...noImportsUpward,
    ...noImportsOfEarlierFeatures,
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'tracing-and-grading-stay-apart',
      severity: 'error',
      from: { path: '^src/(tracing|grading)/' },
      to: { path: '^src/(tracing|grading)/', pathNot: '^src/$1/' },
    },
    {
      name: 'renderer-imports-only-api-types',
      severity: 'error',
      from: { path: '^src/renderer/' },
      // The few values that both sides need. Each of these files imports nothing that a page lacks.
      to: {
        path: '^src/',
        pathNot:
          '^src/(renderer/|api/|(answers/points/points-cell|breakdown/wording|classroom/closed|classroom/markers|classroom/points|classroom/policies|classroom/rulings|classroom/sections|classroom/ticks|common/wording|common/alphabetically|common/group-by|common/searchable|common/format-score|grading/types)\\.ts$)',
      },
    },
    {
      name: 'renderer-imports-no-api-code',
      severity: 'error',
      from: { path: '^src/renderer/' },
      to: { path: '^src/api/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'electron-stays-in-its-shell',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(main|preload)/' },
      to: { path: 'node_modules/electron/' },
    },
    {
      name: 'sqlite-stays-in-the-workspace',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/workspace/' },
      to: { path: 'node_modules/libsql/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'svelte', 'default'] },
  },
};
