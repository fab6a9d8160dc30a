import { translated } from '../../i18n/index.svelte';
import type { GameEntry } from '../../match/game';
import icon from './art/icon.svg';
import Cover from './Cover.svelte';

export const gomoku: GameEntry = {
  id: 'gomoku',
  words: translated({
    en: { name: 'Gomoku', tagline: 'Who gets five in a row first?' },
    zh: { name: '五子棋', tagline: '看谁先连成五子！' },
  }),
  icon,
  Cover,
  hasTutorial: true,
  hasPoints: false,
  load: () => import('./game'),
};
