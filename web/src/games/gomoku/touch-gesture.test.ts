import { expect, test } from 'vitest';
import { TouchGesture } from './touch-gesture';

const H8 = { x: 7, y: 7 };

test('only a tap on the aimed point confirms it', () => {
  expect(new TouchGesture(H8, null)).toMatchObject({ point: 'h8', confirms: false });
  expect(new TouchGesture(H8, 'h9')).toMatchObject({ point: 'h8', confirms: false });
  expect(new TouchGesture(H8, 'h8')).toMatchObject({ point: 'h8', confirms: true });
  expect(new TouchGesture({ x: -5, y: 7 }, null)).toMatchObject({ point: null, confirms: false });
});

test('a finger that rolls into the next cell keeps its point', () => {
  const gesture = new TouchGesture({ x: 7.4, y: 7 }, 'h8');
  gesture.moveTo({ x: 7.7, y: 7 });
  expect(gesture).toMatchObject({ point: 'h8', confirms: true });
});

test('a drag aims, and places nothing even if it comes back', () => {
  const gesture = new TouchGesture(H8, 'h8');
  gesture.moveTo({ x: 9, y: 6 });
  expect(gesture.point).toBe('j9');
  gesture.moveTo(H8);
  expect(gesture).toMatchObject({ point: 'h8', confirms: false });
});
