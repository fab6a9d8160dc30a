import { expect, test } from 'vitest';
import { readFilters } from './filters';

/** Already the 10th in Shanghai, and two days after New York's clocks went forward. */
const NOW = new Date('2026-03-09T18:30:00Z');

test.each([
  ['', '30', '2026-02-09', '2026-03-10'],
  ['period=7', '7', '2026-03-04', '2026-03-10'],
  ['period=7&time_zone=America/New_York', '7', '2026-03-03', '2026-03-09'],
  ['period=7&time_zone=Nowhere', '7', '2026-03-03', '2026-03-09'],
  ['period=-1', '30', '2026-02-09', '2026-03-10'],
  ['period=all', 'all', undefined, undefined],
  ['period=7&from=2025-12-01', 'custom', '2025-12-01', undefined],
])('in Shanghai, ?%s is the period %s, from %s to %s', (address, period, from, to) => {
  const filters = readFilters(new URLSearchParams(address), NOW, 'Asia/Shanghai');
  expect(filters).toMatchObject({ period, query: { from, to } });
});
