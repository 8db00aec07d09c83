import js from '@eslint/js';
import globals from 'globals';
import { rules } from './eslint.config.js';

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: 'script', globals: globals.browser },
    rules: {
      ...rules,
      // The scripts share one scope, which only tsc sees whole.
      'no-undef': 'off',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "A game's text must stay text: use setText.",
        })),
      ],
    },
  },
];
