import js from '@eslint/js';
import globals from 'globals';

export const rules = {
  eqeqeq: 'error',
  'no-shadow': 'error',
  'no-var': 'error',
  'prefer-const': 'error',
};

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.nodeBuiltin },
    rules: {
      ...rules,
      'no-restricted-properties': [
        'error',
        ...['toReversed', 'toSorted', 'toSpliced', 'with'].map((property) => ({
          property,
          message: "Debian 12's Node 18 does not have it.",
        })),
      ],
    },
  },
  // Some of their functions run in the browser.
  {
    files: ['broadcast.test.js', 'pages*.test.js', 'renderers.test.js', 'support/browser.js'],
    languageOptions: { globals: globals.browser },
  },
];
