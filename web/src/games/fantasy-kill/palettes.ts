import type { Element } from './model';

export interface FigureColours {
  coat: string;
  shade: string;
  belly: string;
  accent: string;
}

/** Two ornaments share each element, so one is shown by day and the other by night. */
export interface Palette extends FigureColours {
  time: 'day' | 'night';
}

function palette(time: Palette['time'], colours: string): Palette {
  const [coat = '', shade = '', belly = '', accent = ''] = colours.split(' ');
  return { time, coat, shade, belly, accent };
}

export const PLAIN_PALETTE = palette('day', '#cfc8bd #9d9486 #f6f1e8 #b3a892');

/** A figure's colours, by its ornament. */
export const PALETTES: Record<string, Palette> = {
  leaf: palette('day', '#6fc24c #3d8f3a #f1f8c8 #f5b73c'),
  blossom: palette('night', '#ffaecb #e56f9f #fff1f4 #b5e874'),
  flame: palette('night', '#ff8238 #d9481f #ffecc4 #ffd84a'),
  lantern: palette('day', '#f2564a #b52f3a #ffe9cf #ffc53d'),
  pebbles: palette('day', '#c08a52 #87592f #f7e6c4 #8fa35a'),
  crystal: palette('night', '#f7bd4a #cf8324 #fff5d6 #55d6bb'),
  bell: palette('night', '#c3cedb #8291a6 #fbfdff #f2b544'),
  coin: palette('day', '#f7cf47 #cf9420 #fff8dc #e2643c'),
  drop: palette('day', '#45a5f0 #2670c4 #e0f6ff #63e0d0'),
  snowflake: palette('night', '#d9f1ff #8bbfe8 #ffffff #a99cf5'),
  moon: palette('night', '#c3aaf7 #8a6cd6 #f7f0ff #ffe27a'),
  cloud: palette('day', '#8f9be0 #5d66b3 #f3f3ff #ffb3d1'),
};

/** The sky and the ground, by element. */
export const BACKDROPS: Record<Element | 'none', Record<Palette['time'], [string, string]>> = {
  wood: { day: ['#effbc9', '#b5e08a'], night: ['#1d5c40', '#3f9459'] },
  fire: { day: ['#fff0c2', '#ffb877'], night: ['#5e1c22', '#a8382a'] },
  earth: { day: ['#fdf0d0', '#e6c785'], night: ['#46301f', '#82592f'] },
  metal: { day: ['#ffffff', '#ccd3dc'], night: ['#343c4a', '#657187'] },
  water: { day: ['#e3f9ff', '#9fdcf5'], night: ['#173a73', '#2f72b8'] },
  none: { day: ['#fdeefa', '#d9cdf5'], night: ['#241b52', '#54409a'] },
};
