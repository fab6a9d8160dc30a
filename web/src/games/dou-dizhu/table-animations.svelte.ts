import { onDestroy, untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { TimedValue } from '../../app/async-state.svelte';
import { playSound } from '../../audio/output.svelte';
import { stored } from '../../device/storage';
import { callOut } from '../../speech/speech.svelte';
import { announcementOf } from './calls';
import { isNearlyOut, PASS, type PlayKind, type Turn, type View } from './model';
import { dealSound, SOUNDS } from './sounds';
import { hasPlayBegun } from './trick';

export type PlayAnimationName = 'bomb' | 'rocket' | 'plane';

export const DEAL_GAP_MS = 75;

const DEALT_CARDS = 17;
/** A call waits this long, so that a run of quick turns is not stammered through. */
const CALL_DELAY_MS = 150;
/** By seat, so that one voice sounds like three players. */
const PITCHES = [1, 1.3, 0.75];
const PLAY_ANIMATION_MS = 1_500;
const PLAY_ANIMATIONS: Partial<Record<PlayKind, PlayAnimationName>> = {
  bomb: 'bomb',
  rocket: 'rocket',
  trio_chain: 'plane',
  plane_solos: 'plane',
  plane_pairs: 'plane',
};

const lastDealt = stored<string>('dealt', 'tab');

/** Turns each change of the view into sounds, calls and passing effects. */
export class TableAnimations {
  /** Whether the cards of this deal fly in, or are simply there. */
  showsDeal: boolean = $state(false);
  /** An object, so that a second bomb in a row is a new one. */
  readonly playAnimation = new TimedValue<{ name: PlayAnimationName }>();

  #callTimer?: ReturnType<typeof setTimeout>;
  #stopCall?: () => void;

  constructor(matchId: string, currentView: () => View, isSilent: () => boolean) {
    let before: View | undefined;
    $effect.pre(() => {
      const view = currentView();
      untrack(() => {
        if (view.deal !== before?.deal) this.#deal(`${matchId}:${view.deal}`, view);
        else if (!isSilent()) this.#show(view.history.slice(before.history.length), view);
        before = view;
      });
    });
    onDestroy(() => this.#hush());
  }

  /** Once a deal, so that a reload goes straight to the cards. */
  #deal(id: string, { history, hands }: View): void {
    this.showsDeal = false;
    if (hasPlayBegun(history) || hands || lastDealt.read() === id) return;
    lastDealt.write(id);
    if (prefersReducedMotion.current) return;
    this.showsDeal = true;
    playSound(dealSound(DEALT_CARDS, DEAL_GAP_MS / 1000));
  }

  /** A slow connection can bring several turns at once; a bomb among them must still be shown. */
  #show(turns: Turn[], view: View): void {
    const turn = turns.at(-1);
    if (!turn) return;
    const name = turns
      .map(({ kind }) => kind && PLAY_ANIMATIONS[kind])
      .filter(Boolean)
      .at(-1);
    if (name) this.playAnimation.show({ name }, PLAY_ANIMATION_MS);
    playSound(SOUNDS[name ?? (turn.cards ? 'play' : turn.action === PASS ? 'pass' : 'bid')]);
    const left = view.counts[turn.seat] ?? 0;
    if (turn.cards && isNearlyOut(left)) playSound(SOUNDS.fewCards);
    this.#call(announcementOf(turn, view), PITCHES[turn.seat] ?? 1);
  }

  #call(text: string, pitch: number): void {
    this.#hush();
    this.#callTimer = setTimeout(() => (this.#stopCall = callOut(text, pitch)), CALL_DELAY_MS);
  }

  #hush(): void {
    clearTimeout(this.#callTimer);
    this.#stopCall?.();
  }
}
