const TESTS = '\\.test\\.tsx?$';

/** A folder of `src`, the sibling folders that it may import, and the packages. */
const layer = (name, folders, packages) => ({
  name: `${name}-imports`,
  severity: 'error',
  from: { path: `^src/${name}/`, pathNot: TESTS },
  to: {
    pathNot: [
      `^src/(${[name, ...folders].join('|')})/`,
      ...packages.map((pattern) => `(^|/)node_modules/(@types/)?${pattern}/`),
    ],
  },
});

export default {
  forbidden: [
    layer('domain', [], []),
    layer('ports', ['domain'], ['rxjs']),
    layer('services', ['domain', 'ports'], ['rxjs']),
    layer('adapters', ['domain', 'ports'], ['rxjs', 'valibot']),
    layer(
      'ui',
      ['domain', 'services'],
      ['react', 'react-dom', 'react-router-dom', 'rxjs', 'lucide-react', '@tanstack'],
    ),
    {
      name: 'no-test-or-mock-code-in-the-app',
      severity: 'error',
      from: { path: '^src/', pathNot: [TESTS, '^src/testing/'] },
      to: { path: '^(src/testing|mock-api)/' },
    },
    {
      name: 'the-mock-stands-alone',
      severity: 'error',
      from: { path: '^mock-api/' },
      to: { path: '^src/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import', 'type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
