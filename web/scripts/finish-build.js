// Adds the API's browser to the built client, and compresses every file, so that the server never
// spends time on that. It runs after Vite, so that the service worker keeps none of this.
import { cp, readFile, readdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const DIST = resolve('dist');
/** Pictures and fonts are compressed already. */
const COMPRESSIBLE = /\.(bin|css|html|js|json|svg|wasm|webmanifest)$/;
/** Past this, Brotli's best quality would add many seconds to each build. */
const LARGE_BYTES = 500_000;

/** @param {string} file */
async function compress(file) {
  const bytes = await readFile(file);
  const quality = bytes.length > LARGE_BYTES ? 9 : 11;
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

await cp('docs', join(DIST, 'docs'), { recursive: true });
for (const name of ['swagger-ui.css', 'swagger-ui-bundle.js', 'LICENSE']) {
  await cp(join('node_modules/swagger-ui-dist', name), join(DIST, 'docs', name));
}
const names = await readdir(DIST, { recursive: true });
const files = names.filter((name) => COMPRESSIBLE.test(name)).map((name) => join(DIST, name));
await Promise.all(files.map(compress));
