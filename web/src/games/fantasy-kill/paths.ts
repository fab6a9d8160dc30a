import { gamePath } from '../../app/routes';

const GAME = 'fantasy-kill';

export const ALBUM_PATH = gamePath(GAME, 'album');
export const DECK_PATH = gamePath(GAME, 'deck');
export const COLLECTOR_PATH = `${gamePath(GAME, 'new')}?with=bot&trade=one`;
