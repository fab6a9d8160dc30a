import black from './art/black.svg';
import red from './art/red.svg';
import white from './art/white.svg';

export const STONE_PICTURES = { black, white, red };
