import globals from 'globals';
import tests from './eslint.config.js';

// The tests' rules, for code that runs in a browser.
export default [...tests, { languageOptions: { globals: globals.browser } }];
