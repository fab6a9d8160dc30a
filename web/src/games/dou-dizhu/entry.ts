import { keepWeights } from '../../engine/files';
import { translated } from '../../i18n/index.svelte';
import type { GameEntry } from '../../match/game';
import icon from './art/icon.svg';
import Cover from './Cover.svelte';

export const douDizhu: GameEntry = {
  id: 'dou-dizhu',
  words: translated({
    en: { name: 'Dou Dizhu', tagline: 'Two peasants against the landlord!' },
    zh: { name: '斗地主', tagline: '三人一桌，看谁先出完！' },
  }),
  icon,
  Cover,
  hasTutorial: true,
  hasPoints: true,
  async load() {
    const loaded = await import('./game');
    // For offline play. After the game's own code, which the player is waiting for.
    keepWeights('dou-dizhu').catch(() => undefined);
    return loaded;
  },
};
