import black from './art/black.svg';
import either from './art/either.svg';
import white from './art/white.svg';

export const STONE_PICTURES = { black, white, either };
