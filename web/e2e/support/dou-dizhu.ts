import { expect, type Locator } from '@playwright/test';
import { playsOf, type Card, type View } from '../../src/games/dou-dizhu/model';
import { en } from '../../src/games/dou-dizhu/words.en';
import { zh } from '../../src/games/dou-dizhu/words.zh';
import type { Player } from './player';
import { zh as shellZh } from './shared-words';

/** What a player does at a Dou Dizhu table. */
export class DouDizhuPlayer {
  readonly player: Player;
  readonly words: typeof en;

  constructor(player: Player) {
    this.player = player;
    this.words = player.t === shellZh ? zh : en;
  }

  /** The position that the server last sent. */
  get view(): View {
    return this.player.match.view as unknown as View;
  }

  get hand(): Card[] {
    return this.view.hand ?? [];
  }

  get cards(): Locator {
    return this.player.page.locator('[data-card]');
  }

  card(card: Card): Locator {
    return this.player.page.locator(`[data-card="${card}"]`);
  }

  seat(seat: number): Locator {
    return this.player.page.locator(`section[data-seat="${seat}"]`);
  }

  /** The bubble with what a seat last called out. */
  call(seat: number): Locator {
    return this.player.page.locator(`[data-call="${seat}"]`);
  }

  /** The cards on the screen, from left to right. */
  shown(which = this.cards): Promise<Card[]> {
    return which.evaluateAll((cards) => cards.map((card) => card.dataset.card ?? ''));
  }

  raised(): Promise<Card[]> {
    return this.shown(this.player.page.locator('[data-card][aria-pressed="true"]'));
  }

  /** Waits until the screen shows `hand`, from high to low, and the cards lie still. */
  async expectHand(hand: readonly Card[]): Promise<void> {
    await expect.poll(() => this.shown()).toEqual(hand.toReversed());
    await this.player.finishAnimations();
  }

  async untilTurn(): Promise<void> {
    await this.player.untilMatch((match) => match.legal.length > 0);
  }

  /** Presses buttons that end in an action, and waits for the server to take it. */
  async send(...buttons: string[]): Promise<void> {
    const { seq } = this.player.match;
    await this.player.press(...buttons);
    await this.player.untilMatch((match) => match.seq > seq);
  }

  /** Says yes or bids 3, or else makes the first play that Hint offers, or else passes. */
  async takeTurn(): Promise<void> {
    const { actions } = this.words;
    await this.untilTurn();
    if (this.view.question) await this.send(actions[this.view.question]);
    else if (this.view.landlord === null) await this.send(actions.bid(3));
    else if (playsOf(this.player.match.legal).length === 0) await this.send(actions.pass);
    else await this.send(actions.hint, actions.play);
  }

  async swipe(from: Card, to: Card): Promise<void> {
    await this.player.finishAnimations();
    await this.player.dragBetween(this.card(from), this.card(to));
  }
}
