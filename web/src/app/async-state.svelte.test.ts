// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from 'vitest';
import { ApiError } from '../api/error';
import { passTime, useFakeServer } from '../api/fake-server.testing';
import { Resource } from './async-state.svelte';

const PAUSE_MS = 1_000;

let leaveScreen = (): void => undefined;

useFakeServer();
afterEach(() => leaveScreen());

function refreshing<T>(load: () => Promise<T>): Promise<Resource<T>> {
  return new Promise((opened) => {
    leaveScreen = $effect.root(() => {
      const resource = new Resource(load);
      resource.refreshEvery(PAUSE_MS);
      opened(resource);
    });
  });
}

test('an answer that takes longer than the pause is still shown', async () => {
  const load = vi.fn(() => new Promise((answer) => setTimeout(answer, 3 * PAUSE_MS, 'tables')));
  const resource = await refreshing(load);
  await passTime(3.5 * PAUSE_MS);
  expect([resource.value, load.mock.calls.length]).toEqual(['tables', 1]);
  await passTime(PAUSE_MS);
  expect(load).toHaveBeenCalledTimes(2);
});

test('refreshing goes on after the same answer or a lost one, and ends at a refusal', async () => {
  const load = vi
    .fn<() => Promise<string>>()
    .mockResolvedValueOnce('club')
    .mockResolvedValueOnce('club')
    .mockRejectedValueOnce(new ApiError({ code: 'network' }))
    .mockRejectedValue(new ApiError({ code: 'not_found' }));
  const resource = await refreshing(load);
  await passTime(2.5 * PAUSE_MS);
  expect([resource.current, load.mock.calls.length]).toEqual(['club', 3]);
  await passTime(10 * PAUSE_MS);
  expect([resource.current, load.mock.calls.length]).toEqual([undefined, 4]);
});

test('a hidden tab rests, and loads again as soon as it is shown', async () => {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  const load = vi.fn(async () => 'tables');
  await refreshing(load);
  await passTime(10 * PAUSE_MS);
  expect(load).toHaveBeenCalledTimes(1);
  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event('visibilitychange'));
  await passTime();
  expect(load).toHaveBeenCalledTimes(2);
});
