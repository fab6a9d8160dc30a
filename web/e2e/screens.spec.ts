import { test } from './support/fixtures';
import { tour } from './support/tour';

const AUDITS = [
  { locale: 'en-GB', colorScheme: 'light', tag: [] },
  { locale: 'zh-CN', colorScheme: 'dark', tag: [] },
  { locale: 'en-GB', colorScheme: 'dark', tag: '@desktop' },
] as const;

for (const { tag, ...look } of AUDITS) {
  const name = `every screen passes axe and fits, in ${look.locale} and ${look.colorScheme}`;
  test(name, { tag: [tag].flat() }, async ({ newPlayer }) => {
    // It takes two minutes beside other tests.
    test.slow();
    // Options says what the service worker has kept.
    const me = await newPlayer({ ...look, serviceWorkers: 'allow' });
    await tour(me, await newPlayer(look), (screen, player) => player.audit(screen));
  });
}
