// Runs a built module for the tests: a call on each line of the input, and its answer on the output.
// Usage: node answer.mjs FOLDER MODULE WEB
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const [folder, name, web] = process.argv.slice(2);
// From its text, since Node would read a script outside `web/` as CommonJS.
const script = readFileSync(join(folder, 'bindings.js')).toString('base64');
const { initSync, answer, supplyWeights } = await import(`data:text/javascript;base64,${script}`);

initSync({ module: readFileSync(join(folder, name)) });
for (const game of ['gomoku', 'dou-dizhu']) {
  const weights = readFileSync(join(web, `${game}-weights.bin`));
  if (!supplyWeights(game, weights)) throw new Error(`The weights of ${game} do not fit.`);
}
for await (const call of createInterface({ input: process.stdin })) {
  console.log(answer(call, Infinity));
}
