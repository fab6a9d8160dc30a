// Weighs the first screen's script and style, and the modules for offline play. Each has a budget.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET_BYTES = 100_000;
const MODULE_BUDGET_BYTES = 500_000;

const page = readFileSync('dist/index.html', 'utf8');
const assets = readdirSync('dist/assets').filter((name) => /\.(js|css)$/.test(name));

/** The service worker's client is not named in the page, but every first screen imports it. */
const isFirst = (/** @type {string} */ name) => page.includes(name) || name.startsWith('workbox');
const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`;

let total = gzipSync(readFileSync('dist/start-check.js')).length;
for (const name of assets) {
  const bytes = gzipSync(readFileSync(`dist/assets/${name}`)).length;
  if (isFirst(name)) total += bytes;
  console.log(kilobytes(bytes).padStart(9), isFirst(name) ? 'first screen' : 'on demand   ', name);
}
console.log(`First screen: ${kilobytes(total)} gzipped, of ${kilobytes(BUDGET_BYTES)} allowed.`);

// These are the files that the server sends to a browser that takes gzip.
const modules = readdirSync('dist/assets')
  .filter((name) => name.endsWith('.wasm.gz'))
  .map((name) => readFileSync(`dist/assets/${name}`).length);
const weighed = modules.map(kilobytes).join(' or ');
console.log(`Module: ${weighed} gzipped, of ${kilobytes(MODULE_BUDGET_BYTES)} allowed.`);

const isLight = total <= BUDGET_BYTES && Math.max(...modules) <= MODULE_BUDGET_BYTES;
process.exitCode = total > 0 && modules.length > 0 && isLight ? 0 : 1;
