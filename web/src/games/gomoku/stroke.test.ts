import { expect, test } from 'vitest';
import { Stroke } from './stroke';

const H8 = { x: 7, y: 7 };

test('only a tap on the aimed point confirms it', () => {
  expect(new Stroke(H8, null)).toMatchObject({ point: 'h8', confirms: false });
  expect(new Stroke(H8, 'h9')).toMatchObject({ point: 'h8', confirms: false });
  expect(new Stroke(H8, 'h8')).toMatchObject({ point: 'h8', confirms: true });
  expect(new Stroke({ x: -5, y: 7 }, null)).toMatchObject({ point: null, confirms: false });
});

test('a finger that rolls into the next cell keeps its point', () => {
  const stroke = new Stroke({ x: 7.4, y: 7 }, 'h8');
  stroke.moveTo({ x: 7.7, y: 7 });
  expect(stroke).toMatchObject({ point: 'h8', confirms: true });
});

test('a drag aims, and places nothing even if it comes back', () => {
  const stroke = new Stroke(H8, 'h8');
  stroke.moveTo({ x: 9, y: 6 });
  expect(stroke.point).toBe('j9');
  stroke.moveTo(H8);
  expect(stroke).toMatchObject({ point: 'h8', confirms: false });
});
