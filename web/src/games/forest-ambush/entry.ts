import { translated } from '../../i18n/index.svelte';
import type { GameEntry } from '../../match/game';
import icon from './art/fox.svg';
import Cover from './Cover.svelte';

export const forestAmbush: GameEntry = {
  id: 'forest-ambush',
  words: translated({
    en: { name: 'Forest Ambush', tagline: 'Who is hiding in the bushes?' },
    zh: { name: '森林伏兵', tagline: '草丛里藏着谁？' },
  }),
  icon,
  Cover,
  hasTutorial: true,
  hasPoints: true,
  load: () => import('./game'),
};
