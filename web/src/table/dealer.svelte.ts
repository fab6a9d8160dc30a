import { untrack } from 'svelte';
import { api } from '../api/client';
import { answerOf, refusalOf } from '../api/error';
import type { Command, Refusal } from '../api/types';
import { Flash } from '../app/tasks.svelte';
import { playSound } from '../audio/player.svelte';
import { SOUNDS } from '../audio/sounds';
import type { Game } from '../games/types';
import { explain } from '../i18n/explain';
import { t } from '../i18n/index.svelte';
import type { LiveMatch } from './live-match.svelte';

const NOTICE_MS = 4_500;
const STALE_ATTEMPTS = 3;

/** Commands that mean the same whatever was played just before they arrived. */
const TIMELESS: readonly Command[] = ['offer_pause', 'resign', 'abort'];

/** Takes the player's wishes to the match, and brings back in words whatever went wrong. */
export class Dealer {
  readonly notice = new Flash<string>();
  findingHint: boolean = $state(false);

  readonly #live: LiveMatch;
  readonly #game: Game;
  #hint: { seq: number; action: string } | null = $state.raw(null);
  /** The match as it stood when this player made an offer that is still unanswered. */
  #offeredAt: { version: number; seq: number } | null = $state.raw(null);

  constructor(live: LiveMatch, game: Game) {
    this.#live = live;
    this.#game = game;

    const seq = $derived(live.match?.seq);
    $effect(() => {
      void seq;
      untrack(() => this.notice.clear());
    });
    $effect(() => this.#noticeDeclinedOffer());
  }

  /** The hinted action, for as long as the position that it was found for lasts. */
  get hint(): string | undefined {
    const { match } = this.#live;
    const isCurrent = match?.status === 'playing' && match.seq === this.#hint?.seq;
    return isCurrent ? this.#hint?.action : undefined;
  }

  async askForHint(): Promise<void> {
    const { match } = this.#live;
    this.notice.clear();
    if (!match || this.findingHint || this.hint) return;
    this.findingHint = true;
    try {
      const params = { path: { id: match.id } };
      this.#hint = await answerOf(api.GET('/api/v1/matches/{id}/hint', { params }));
      if (this.hint) playSound(SOUNDS.offer);
    } catch (error) {
      // A player who moved without waiting no longer wants to hear about it.
      if (this.#live.match?.seq === match.seq) this.#refuse(explain(t, refusalOf(error)));
    } finally {
      this.findingHint = false;
    }
  }

  say(text: string): void {
    this.notice.show(text, NOTICE_MS);
  }

  async act(action: string): Promise<boolean> {
    const { match, pendingAction } = this.#live;
    if (!match || pendingAction) return false;
    if (match.you === null) return this.#refuse(t.table.watching);
    if (match.status === 'finished') return this.#refuse(t.errors.codes.match_over);
    // Not sent: it could arrive just after the other side's move and look like an answer to it.
    if (match.legal.length === 0) return this.#refuse(t.errors.codes.not_your_turn);

    const refusal = await this.#live.act(action);
    if (!refusal) return true;
    const gameWords = refusal.reason && this.#game.explain(refusal.reason, action, match.view);
    return this.#refuse(gameWords || explain(t, refusal));
  }

  async command(command: Command, level?: string): Promise<boolean> {
    let refusal: Refusal | null = null;
    for (let attempt = 0; attempt < STALE_ATTEMPTS; attempt += 1) {
      const before = this.#live.match;
      refusal = await this.#live.command(command, level);
      if (!refusal && before && command.startsWith('offer_')) this.#offeredAt = before;
      if (refusal?.code !== 'stale' || !TIMELESS.includes(command)) break;
    }
    return refusal ? this.#refuse(explain(t, refusal)) : true;
  }

  #refuse(text: string): false {
    this.say(text);
    playSound(SOUNDS.refused);
    return false;
  }

  // Judged by what remains, as a quick refusal can come and go between two snapshots.
  #noticeDeclinedOffer(): void {
    const { match } = this.#live;
    const offered = this.#offeredAt;
    if (!match || !offered || match.offer || match.version <= offered.version) return;
    this.#offeredAt = null;
    if (match.status === 'playing' && match.seq === offered.seq) this.say(t.table.offerDeclined);
  }
}
