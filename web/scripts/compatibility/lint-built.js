// Holds the built client to the supported browsers, for the sake of the libraries inside it.
import { ESLint } from 'eslint';
import * as svelteParser from 'svelte-eslint-parser';
import { compatibility, HARMLESS } from './config.js';

const ALLOWED_SCRIPT = [
  // These are used only after a test for them: the first by Chart.js, and the rest by us.
  'api.OffscreenCanvas',
  'api.Navigator.setAppBadge',
  'api.Navigator.share',
  'api.Navigator.wakeLock',
  'api.Notification',
  'api.Notification.permission_static',
  'api.Notification.requestPermission_static',
  'api.ServiceWorkerRegistration.getNotifications',
  'api.ServiceWorkerRegistration.pushManager',
  'api.Window.requestIdleCallback',
  'javascript.builtins.Intl.supportedValuesOf',
  // Only a browser that has this can subscribe, and so get a push.
  'api.ServiceWorkerRegistration.showNotification',
  // Chart.js, Workbox and Comlink have members of their own with these names.
  'api.AnimationEvent.animation',
  'api.MediaSource.handle',
  'javascript.builtins.ArrayBuffer.resize',
  'javascript.builtins.Error.isError',
];

/** The minifier joins `align-` and `justify-` properties, whose values a grid has always taken. */
const ALLOWED_STYLE = [...HARMLESS, 'css.properties.place-items', 'css.properties.place-self'];

/** Syntax of that year which Safari 15.4 cannot parse. The parser refuses that of later years. */
const LATE_SYNTAX = ['StaticBlock', 'AwaitExpression:not(:function *)'];

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [
    { ignores: ['dist/docs'] },
    { plugins: { compatibility } },
    {
      files: ['**/*.js'],
      languageOptions: { ecmaVersion: 2022 },
      rules: {
        'compatibility/script': ['error', ALLOWED_SCRIPT],
        'no-restricted-syntax': ['error', ...LATE_SYNTAX],
      },
    },
    // The browsers that it turns away must be able to parse it.
    { files: ['dist/start-check.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
    { files: ['**/*.css'], processor: 'compatibility/css' },
    {
      files: ['**/*.svelte'],
      languageOptions: { parser: svelteParser },
      rules: { 'compatibility/style': ['error', ALLOWED_STYLE] },
    },
  ],
});

const results = await eslint.lintFiles('dist');
console.log(await (await eslint.loadFormatter()).format(results));
process.exitCode = results.some(({ errorCount }) => errorCount > 0) ? 1 : 0;
