// @vitest-environment happy-dom
import { afterEach, expect, test, vi, type Mocked } from 'vitest';
import { sampleMatch } from '../api/samples.testing';
import type { Refusal } from '../api/types';
import { LiveMatch } from './live-match.svelte';
import type { MatchHandle, MatchTransport, MatchWatcher, MoveRequest } from './match-transport';

interface Setup {
  live: LiveMatch;
  handle: Mocked<MatchHandle>;
  watcher: MatchWatcher;
  /** Answers the oldest unanswered request. */
  answer: (refusal: Refusal | null) => void;
}

/** A `LiveMatch` over a transport that the test controls, with no socket and no server. */
function setUp(interruptedMove: MoveRequest | null = null): Setup {
  const unanswered: Setup['answer'][] = [];
  const request = (): Promise<Refusal | null> => new Promise((settle) => unanswered.push(settle));
  const handle: Mocked<MatchHandle> = {
    reconnecting: false,
    interruptedMove,
    act: vi.fn(request),
    command: vi.fn(request),
    hint: vi.fn(),
    say: vi.fn(),
    refresh: vi.fn(),
    close: vi.fn(),
  };
  const watch = vi.fn<MatchTransport['watch']>(() => handle);
  const live = new LiveMatch({ watch }, 'm1');
  const [matchId, watcher] = watch.mock.lastCall ?? [];
  if (matchId !== 'm1' || !watcher) throw new Error('The match is not being watched.');
  return { live, handle, watcher, answer: (refusal) => unanswered.shift()?.(refusal) };
}

afterEach(() => vi.restoreAllMocks());

test('an older snapshot is dropped, and one of the same version resets the clock', () => {
  const { live, watcher } = setUp();
  const now = vi.spyOn(performance, 'now').mockReturnValue(100);
  watcher.snapshot(sampleMatch({ version: 5, remaining_ms: 9_000 }));

  now.mockReturnValue(200);
  watcher.snapshot(sampleMatch({ version: 4, remaining_ms: 1 }));
  expect([live.match?.remaining_ms, live.receivedAt]).toEqual([9_000, 100]);

  watcher.snapshot(sampleMatch({ version: 5, remaining_ms: 8_900 }));
  expect([live.match?.remaining_ms, live.receivedAt]).toEqual([8_900, 200]);
});

test('a transport may give the first snapshot before `watch` returns', () => {
  const { handle } = setUp();
  const watch: MatchTransport['watch'] = (_, watcher) => {
    watcher.snapshot(sampleMatch());
    return handle;
  };
  expect(new LiveMatch({ watch }, 'm1').match).toEqual(sampleMatch());
});

test.each([null, { code: 'stale' }])(
  'a move names the position on the screen, and is pending until the answer %j',
  async (refusal) => {
    const { live, handle, watcher, answer } = setUp();
    watcher.snapshot(sampleMatch({ seq: 7 }));
    const move = live.act('h8');
    expect(handle.act).toHaveBeenCalledExactlyOnceWith({ seq: 7, action: 'h8' });

    watcher.snapshot(sampleMatch({ seq: 8, version: 2 }));
    expect(live.pendingAction).toBe('h8');
    answer(refusal);
    expect(await move).toEqual(refusal);
    expect(live.pendingAction).toBeNull();
  },
);

test('an interrupted move is sent again for its own position, before any snapshot', () => {
  const { live, handle } = setUp({ seq: 4, action: 'h8' });
  expect(handle.act).toHaveBeenCalledExactlyOnceWith({ seq: 4, action: 'h8' });
  expect(live.pendingAction).toBe('h8');
});

test('only an answer to an offer names the offer', () => {
  const { live, handle, watcher } = setUp();
  watcher.snapshot(sampleMatch({ seq: 2, offer: { id: 6, kind: 'draw', seat: 1 } }));
  void live.command('accept');
  void live.command('decline');
  void live.command('fill_bots', { level: 'hard' });
  expect(handle.command.mock.calls.flat()).toEqual([
    { seq: 2, command: 'accept', offer: 6 },
    { seq: 2, command: 'decline', offer: 6 },
    { seq: 2, command: 'fill_bots', level: 'hard' },
  ]);
});

test('a command is possible while the match offers it and it is not on its way', async () => {
  const { live, watcher, answer } = setUp();
  expect(live.can('resign')).toBe(false);
  watcher.snapshot(sampleMatch({ commands: ['resign', 'offer_draw'] }));
  expect([live.can('resign'), live.can('abort')]).toEqual([true, false]);

  const offer = live.command('offer_draw');
  expect([live.can('offer_draw'), live.can('resign')]).toEqual([false, true]);
  expect(live.pendingAction).toBeNull();
  answer({ code: 'stale' });
  await offer;
  expect(live.can('offer_draw')).toBe(true);
});

test('waiting for a later position passes over snapshots of the same one', async () => {
  const { live, watcher } = setUp();
  watcher.snapshot(sampleMatch({ seq: 3, version: 1 }));
  const later = live.snapshotAfter(3);
  watcher.snapshot(sampleMatch({ seq: 3, version: 2 }));
  await new Promise((resolve) => setTimeout(resolve));
  watcher.snapshot(sampleMatch({ seq: 4, version: 3 }));
  expect((await later).version).toBe(3);
  expect((await live.snapshotAfter(3)).version).toBe(3);
});

test('a failure stands until a snapshot arrives', () => {
  const { live, watcher } = setUp();
  watcher.failed({ code: 'not_found' });
  expect(live.failure?.refusal).toEqual({ code: 'not_found' });
  watcher.snapshot(sampleMatch());
  expect(live.failure).toBeNull();
});

test('hints and table talk pass through the transport', async () => {
  const { live, handle, watcher } = setUp();
  handle.hint.mockResolvedValue({ seq: 0, action: 'h8' });
  expect(await live.hint()).toEqual({ seq: 0, action: 'h8' });

  live.onSaid = vi.fn();
  await live.say('hello');
  watcher.said({ seat: 1, phrase: 'heart' });
  expect(handle.say).toHaveBeenCalledExactlyOnceWith('hello');
  expect(live.onSaid).toHaveBeenCalledExactlyOnceWith({ seat: 1, phrase: 'heart' });
});

test('the connection’s state, refreshing and closing are the handle’s', () => {
  const { live, handle } = setUp();
  expect(live.reconnecting).toBe(false);
  Object.assign(handle, { reconnecting: true });
  expect(live.reconnecting).toBe(true);
  live.refresh();
  live.close();
  expect(handle.refresh).toHaveBeenCalledOnce();
  expect(handle.close).toHaveBeenCalledOnce();
});
