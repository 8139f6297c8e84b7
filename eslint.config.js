import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import ownTextNode from './scripts/lint/own-text-node.js';

export default defineConfig(
  globalIgnores(['dist', 'dist-cli', 'reports', '.stryker-tmp']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // `Observable<void>` is how a port says "done, nothing to report".
      '@typescript-eslint/no-invalid-void-type': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowConstructorOnly: true }],
    },
  },
  {
    files: ['src/ui/**', 'src/wiring/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  {
    files: ['src/{ui,wiring}/**/*.tsx'],
    ignores: ['**/*.test.tsx'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { roomtone: { rules: { 'own-text-node': ownTextNode } } },
    rules: { 'roomtone/own-text-node': 'error' },
  },
  {
    files: ['src/domain/**', 'src/services/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'fetch', 'localStorage', 'setTimeout', 'setInterval'].map(
          (name) => ({ name, message: 'The core reaches the outside through a port.' }),
        ),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Ask the clock port.' },
      ],
    },
  },
  {
    files: ['src/**'],
    ignores: [
      '**/*.test.{ts,tsx}',
      'src/domain/shared/time-format.ts',
      'src/domain/schedules/time-zone.ts',
    ],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'MemberExpression[property.name=/^to(Locale)?(Date|Time)String$/]',
          // A number has it too, and is the only other value that we give it.
          'MemberExpression[property.name="toLocaleString"]:not([object.name="count"])',
          // Asking for the viewer's time zone formats nothing.
          ':not(MemberExpression[property.name="resolvedOptions"]) > * > MemberExpression[object.name="Intl"][property.name=/^(Date|Relative)TimeFormat$/]',
        ].map((selector) => ({
          selector,
          message: 'Dates and times are written by src/domain/shared/time-format.ts.',
        })),
      ],
    },
  },
  {
    files: ['cypress/**'],
    // Chai asserts through getters, as in `expect(x).to.be.true`.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
