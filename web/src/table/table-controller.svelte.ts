import { tick, untrack } from 'svelte';
import { refusalOf } from '../api/error';
import { refusalText } from '../api/refusal-text';
import type { Command, Hint, Match, Refusal } from '../api/types';
import { TimedValue } from '../app/async-state.svelte';
import { playSound } from '../audio/output.svelte';
import { SOUNDS } from '../audio/sounds';
import { stored } from '../device/storage';
import { t } from '../i18n/index.svelte';
import { tableWords } from '../i18n/table-words';
import type { Game } from '../match/game';
import type { LiveMatch } from '../transport/live-match.svelte';
import { offerEnding } from './offer-text';
import { resignationTerms } from './resignation';
import { nextStepAfterStale, survivesMoves, type MatchProgress } from './stale-commands';

const NOTICE_MS = 4_500;
const STALE_ATTEMPTS = 3;
/** Time for an action to reach the server before the clock runs out. */
const LAST_MOMENT_MS = 1_500;

/** The player's open offer, so that they learn how it ended even if they were away then. */
const ownOffer = stored<{ match: string; id: number }>('offer', 'tab');

/** Sends the player's actions and commands to the match, and puts any refusal into words. */
export class TableController {
  readonly notice = new TimedValue<string>();
  findingHint: boolean = $state(false);
  /** The action being put together; see `DraftProps`. */
  draft: string = $state('');
  /** Whether the position came about by an undo. */
  wasUndone: boolean = $state(false);
  /** Set while this match is being ended only to make way for another. */
  isRestarting: boolean = $state(false);

  readonly #live: LiveMatch;
  readonly #game: Game;
  #hint: Hint | null = $state.raw(null);

  constructor(live: LiveMatch, game: Game) {
    this.#live = live;
    this.#game = game;

    const seq = $derived(live.match?.seq);
    let actions = 0;
    $effect.pre(() => {
      void seq;
      untrack(() => {
        const before = actions;
        actions = live.match ? this.#progressOf(live.match).actions : 0;
        this.wasUndone = actions < before;
        if (this.wasUndone) this.draft = '';
        this.notice.clear();
      });
    });
    this.#followOffers();
    $effect(() => this.#actBeforeTimeout());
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
    if (!match || this.findingHint) return;
    const known = this.hint ? this.#hint : null;
    this.findingHint = true;
    try {
      // Without a hint for a moment, so that the board points even the same one out afresh.
      this.#hint = null;
      await tick();
      this.#hint = known ?? (await this.#live.hint());
      if (!this.hint) return;
      this.draft = '';
      playSound(SOUNDS.offer);
    } catch (error) {
      // A player who moved without waiting no longer wants to hear about it.
      if (this.#live.match?.seq === match.seq) this.#refuse(refusalText(t, refusalOf(error)));
    } finally {
      this.findingHint = false;
    }
  }

  showNotice(text: string): void {
    this.notice.show(text, NOTICE_MS);
  }

  setDraft(draft: string): void {
    this.draft = draft;
    this.notice.clear();
  }

  async act(action: string): Promise<boolean> {
    const { match, pendingAction } = this.#live;
    if (!match || pendingAction) return false;
    if (match.you === null) return this.#refuse(tableWords.watching);
    if (match.status === 'finished') return this.#refuse(t.errors.codes.match_over);
    // Not sent: it could arrive just after the other side's move and look like an answer to it.
    if (match.legal.length === 0) return this.#refuse(t.errors.codes.not_your_turn);

    const { draft } = this;
    const refusal = await this.#live.act(action);
    if (!refusal) {
      // The player may have begun the next one already.
      if (this.draft === draft) this.draft = '';
      return true;
    }
    const gameWords = refusal.reason && this.#game.explain(refusal.reason, action, match.view);
    return this.#refuse(gameWords || refusalText(t, refusal));
  }

  async command(command: Command): Promise<boolean> {
    let refusal: Refusal | null = null;
    for (let attempt = 0; attempt < STALE_ATTEMPTS; attempt += 1) {
      const before = this.#live.match;
      refusal = await this.#live.command(command);
      if (refusal?.code !== 'stale' || !before || !survivesMoves(command)) break;
      const now = await this.#live.snapshotAfter(before.seq);
      if (command === 'resign' && !this.#isSameResignation(before, now)) break;
      const next = nextStepAfterStale(command, this.#progressOf(before), this.#progressOf(now));
      if (next === 'done') return true;
      if (next === 'give-up') break;
    }
    return refusal ? this.#refuse(refusalText(t, refusal)) : true;
  }

  /** Ends the match without a result where that is allowed, else by resigning, and then goes on. */
  async endAndRestart(onward: () => Promise<boolean> | boolean): Promise<void> {
    this.isRestarting = true;
    const ended = await this.command(this.#live.can('abort') ? 'abort' : 'resign');
    this.isRestarting = ended && (await onward());
  }

  #progressOf({ seq, view }: Match): MatchProgress {
    return { seq, actions: this.#game.actionCount?.(view) ?? 0 };
  }

  #refuse(text: string): false {
    this.showNotice(text);
    playSound(SOUNDS.refused);
    return false;
  }

  #isSameResignation(before: Match, now: Match): boolean {
    return resignationTerms(this.#game, before) === resignationTerms(this.#game, now);
  }

  #followOffers(): void {
    const opening = this.#live.match;
    const asked = ownOffer.read();
    const isAwaited = asked?.match === opening?.id && asked?.id === opening?.ended_offer?.id;
    let toldOf = isAwaited ? undefined : opening?.ended_offer?.id;

    // A notice of the last offer must not hide the next.
    const openOffer = $derived(this.#live.match?.offer?.id);
    $effect(() => {
      if (openOffer !== undefined) this.notice.clear();
    });

    $effect(() => {
      const { match } = this.#live;
      if (match?.offer && match.offer.seat === match.you) {
        ownOffer.write({ match: match.id, id: match.offer.id });
      }
      if (!match?.ended_offer || match.ended_offer.id === toldOf) return;
      toldOf = match.ended_offer.id;
      if (ownOffer.read()?.match === match.id) ownOffer.write(null);
      const text = offerEnding(match);
      if (text) this.showNotice(text);
    });
  }

  #actBeforeTimeout(): (() => void) | undefined {
    const { match, receivedAt } = this.#live;
    if (!match || match.remaining_ms === null || match.legal.length === 0) return;
    const action = this.#game.actionAtTimeout?.(match.view, this.draft);
    if (!action) return;
    const left = match.remaining_ms - (performance.now() - receivedAt);
    const timer = setTimeout(() => void this.act(action), left - LAST_MOMENT_MS);
    return () => clearTimeout(timer);
  }
}
