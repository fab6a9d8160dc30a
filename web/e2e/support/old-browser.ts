/** Makes Chromium lack what any of the oldest supported browsers lacks. */

import type { Page, Route } from '@playwright/test';
import { browsersLacking, partsOf } from '../../scripts/compatibility/support.js';

/** CSS that the client uses where it exists. A misspelt word is as unknown as a new one. */
const NEW_CSS = /(?<=\d)(cqw|cqh|cqmin|dvh)|container-type|(?<=:)(has(?=\()|clip\b|safe\b)/g;

const isMissing = (feature: string): boolean => browsersLacking(feature).length > 0;

/** Paths from the global object, such as `Array.toReversed`, by MDN's data. */
function missingBuiltIns(): string[] {
  return ['javascript.builtins', 'api'].flatMap((group) =>
    partsOf(group).flatMap((type) => {
      if (isMissing(`${group}.${type}`)) return [type];
      return partsOf(`${group}.${type}`)
        .filter((member) => isMissing(`${group}.${type}.${member}`))
        .map((member) => `${type}.${member}`);
    }),
  );
}

function removeBuiltIns(paths: string[]): void {
  for (const path of paths) {
    const [type = '', member] = path.split('.');
    if (!member || type === 'Window') {
      Reflect.deleteProperty(globalThis, member ?? type);
      continue;
    }
    const owner = Reflect.get(globalThis, type) as { prototype?: object } | undefined;
    // The data marks a static member of a Web API, such as `Response.json_static`.
    if (owner) Reflect.deleteProperty(owner, member.replace(/_static$/, ''));
    if (owner?.prototype) Reflect.deleteProperty(owner.prototype, member);
  }
}

function denyContainerUnits(): void {
  const { supports } = CSS;
  CSS.supports = (...query: string[]) =>
    !query.join().includes('cq') && Reflect.apply(supports, CSS, query);
}

/** Answers a request with the server's own file, changed. Service workers must be blocked. */
export async function serveChanged(route: Route, change: (text: string) => string): Promise<void> {
  const response = await route.fetch();
  await route.fulfill({ response, body: change(await response.text()) });
}

/** It takes effect when the page next loads. */
export async function makeOld(page: Page): Promise<void> {
  const removal = `(${removeBuiltIns})(${JSON.stringify(missingBuiltIns())});`;
  await page.addInitScript(removal);
  await page.addInitScript(denyContainerUnits);
  await page.route('**/bots.worker-*.js', (route) => serveChanged(route, (js) => removal + js));
  await page.route('**/*.css', (route) =>
    serveChanged(route, (css) => css.replace(NEW_CSS, 'unknown-$&')),
  );
}
