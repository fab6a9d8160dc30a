import type { Size } from './card-size';

/** `mat.css` has a layout for each. The mat's own shape decides, as a replay's is not the screen's. */
export function matShape({ width, height }: Size): 'wide' | 'squat' | 'upright' | 'tall' {
  if (width >= 480 && width > 1.3 * height) return 'wide';
  if (height < 1.05 * width) return 'squat';
  return height < 1.6 * width ? 'upright' : 'tall';
}
