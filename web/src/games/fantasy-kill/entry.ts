import { translated } from '../../i18n/index.svelte';
import type { GameEntry } from '../../match/game';
import albumIcon from './art/album.svg';
import icon from './art/icon.svg';
import Cover from './Cover.svelte';

const words = translated({
  en: {
    name: 'Fantasy Kill',
    tagline: 'Capture cards and fill your album!',
    album: 'Album',
    deck: 'My deck',
  },
  zh: { name: '幻想杀', tagline: '翻转卡牌，集满图鉴！', album: '图鉴', deck: '我的卡组' },
});

export const fantasyKill: GameEntry = {
  id: 'fantasy-kill',
  words,
  icon,
  Cover,
  hasTutorial: true,
  hasPoints: true,
  pages: () => [
    { name: 'album', title: words.album, icon: albumIcon },
    { name: 'deck', title: words.deck, icon },
  ],
  async load() {
    const loaded = await import('./game');
    // Without the catalogue the rules can still be read, and a match played with plain cards.
    await loaded.loadCatalogue().catch(() => null);
    loaded.keepCardsForOffline().catch(() => undefined);
    return loaded;
  },
};
