import type { Match, MatchForm, Replay, Review } from '../api/types';
import { loadEngine } from '../engine';
import { loadWeights } from '../engine/files';
import { warmUpBots } from '../local/bots';
import { contextAt, currentOwner } from '../local/context';
import { localId } from '../local/ids';
import { checkMayStart } from '../local/permission';
import { reviewSoFar } from '../local/reviews';
import { createMatch, openMatch } from '../local/steps';
import { removeOldMatches } from '../local/uploads';
import { LocalMatchHandle } from './local-match-handle';
import type { MatchHandle, MatchTransport, MatchWatcher } from './match-transport';

/** Matches that run on this device. */
export class LocalTransport implements MatchTransport {
  readonly #server: MatchTransport;

  /** A rematch goes to `server` if that has come back. */
  constructor(server: MatchTransport) {
    this.#server = server;
  }

  async create(form: MatchForm, key: string): Promise<Match> {
    checkMayStart(form.game);
    // A bot may have the first move.
    warmUpBots();
    // Better refused now than played by a weaker bot than the player chose.
    const hasStrongBot = form.seats.some((seat) => seat !== 'me' && seat !== 'bot:easy');
    if (hasStrongBot) await loadWeights(form.game);
    const { snapshot } = await createMatch(form, localId(key));
    // A browser that is short of room otherwise clears a site's data unasked.
    navigator.storage?.persist?.().catch(() => undefined);
    removeOldMatches().catch(() => undefined);
    return snapshot;
  }

  watch(id: string, watcher: MatchWatcher): MatchHandle {
    return new LocalMatchHandle(id, watcher, this.#server);
  }

  async look(id: string): Promise<Match> {
    const [engine, { log }] = await Promise.all([loadEngine(), openMatch(id)]);
    return engine.call('step', { log, input: 'wake', context: contextAt(Date.now()) }).snapshot;
  }

  async replay(id: string, reveal: boolean): Promise<Replay> {
    const [engine, { log }] = await Promise.all([loadEngine(), openMatch(id)]);
    return engine.call('replay', { log, owner: currentOwner(), reveal });
  }

  review(id: string, seat: number): Promise<Review> {
    return reviewSoFar(id, seat);
  }
}
