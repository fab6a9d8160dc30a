import { expect, type BrowserContextOptions, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import type { Match, Session } from '../../src/api/types';
import { readMove, type View } from '../../src/games/forest-ambush/model';
import { en as gameEn } from '../../src/games/forest-ambush/words.en';
import { zh as gameZh } from '../../src/games/forest-ambush/words.zh';
import { en as ladderEn } from '../../src/ladder/words.en';
import { zh as ladderZh } from '../../src/ladder/words.zh';
import { expectNoAxeViolation, expectNoSidewaysScroll } from './audit';
import { PASSWORD } from './server';
import { en, zh, type Words } from './shared-words';
import { onFrame } from './socket-states';
import { INSTALL_TIMEOUT_MS, until } from './until';

export type Mode = keyof Words['modes'];
export type GameId = keyof typeof GAME_NAMES;

const GAME_NAMES = {
  'forest-ambush': /Forest Ambush|森林伏兵/,
  gomoku: /Gomoku|五子棋/,
  'dou-dizhu': /Dou Dizhu|斗地主/,
  'fantasy-kill': /Fantasy Kill|幻想杀/,
};

async function centreOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** One person at one browser, who does everything through the screen. */
export class Player {
  readonly page: Page;
  readonly t: Words;
  readonly words: typeof gameEn;

  readonly #hasTouch: boolean;
  readonly #errors: string[] = [];
  readonly #allowedErrors: RegExp[] = [];
  #match: Match | null = null;

  constructor(page: Page, { baseURL = '', locale, hasTouch }: BrowserContextOptions) {
    this.page = page;
    [this.t, this.words] = locale?.startsWith('zh') ? [zh, gameZh] : [en, gameEn];
    this.#hasTouch = Boolean(hasTouch);

    page.on('pageerror', (error) => this.#errors.push(`uncaught: ${error.stack}`));
    page.on('console', (message) => {
      if (message.type() === 'error') this.#errors.push(`console: ${message.text()}`);
    });
    page.context().on('request', (request) => {
      const isOurs = new URL(request.url()).origin === new URL(baseURL).origin;
      if (!isOurs) this.#errors.push(`foreign request: ${request.url()}`);
    });
    onFrame(page, (_, match) => (this.#match = match ?? this.#match));
  }

  /** Takes a state that came by no socket, unless a later one of that match is known. */
  see(match: Match): void {
    if (match.id !== this.#match?.id || match.version >= this.#match.version) this.#match = match;
  }

  /** The last state that this browser was given. */
  get match(): Match & { view: View } {
    if (!this.#match) throw new Error('This player has not opened a match.');
    return this.#match as Match & { view: View };
  }

  get prompt(): Locator {
    return this.page.getByRole('status');
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  get banner(): Locator {
    return this.page.getByRole('complementary', { name: this.t.calls.title });
  }

  /** Chromium itself logs refused and failed requests; a test that causes them says so here. */
  allowError(pattern: RegExp): void {
    this.#allowedErrors.push(pattern);
  }

  errors(): string[] {
    return this.#errors.filter((text) => !this.#allowedErrors.some((known) => known.test(text)));
  }

  /** A button, link, radio button or switch, in the open dialog if there is one. */
  control(name: string): Locator {
    const scope = this.page.locator('body:not(:has(dialog)), dialog');
    const [button, link, radio, toggle] = (['button', 'link', 'radio', 'switch'] as const).map(
      (role) => scope.getByRole(role, { name, exact: true }),
    ) as [Locator, Locator, Locator, Locator];
    return button.or(link).or(radio).or(toggle);
  }

  heading(name: string): Locator {
    return this.page.getByRole('heading', { name, exact: true });
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  point(point: string): Locator {
    return this.page.locator(`[data-point="${point}"]`);
  }

  touch(target: Locator): Promise<void> {
    return this.#hasTouch ? target.tap() : target.click();
  }

  /**
   * Taps twice at one place: the second time after `gap` milliseconds, or as soon as the target has
   * gone. The page does the timing, so that a busy machine cannot stretch the gap.
   */
  async doubleTap(target: Locator, gap: number | 'gone' = 'gone'): Promise<void> {
    await expect(target).toBeEnabled();
    await expect(this.page.locator('.tap-shield, [data-early]')).toHaveCount(0);
    await this.finishAnimations();
    await target.scrollIntoViewIfNeeded();
    await target.evaluate(async (element, gap) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      const tap = (): unknown =>
        document
          .elementFromPoint(at.clientX, at.clientY)
          ?.dispatchEvent(
            new MouseEvent('click', { ...at, detail: 1, bubbles: true, cancelable: true }),
          );
      const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));
      tap();
      if (gap !== 'gone') await sleep(gap);
      else while (element.isConnected) await sleep(10);
      tap();
    }, gap);
  }

  /** Signs in as a new guest, on the home screen, unless someone is signed in already. */
  async becomeGuest(): Promise<Session> {
    await this.page.goto('/');
    if (await this.page.evaluate(() => 'ambush.session' in localStorage)) return this.session();
    await this.press(this.t.home.guest);
    await this.control(this.t.home.guest).waitFor({ state: 'hidden' });
    return this.session();
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.touch(this.control(name));
  }

  /** Chooses a game on the home screen, and presses a link on its card. */
  async open(game: GameId, name: string): Promise<void> {
    const choice = this.page.getByRole('radio', { name: GAME_NAMES[game] });
    if (!(await choice.isChecked())) await this.touch(choice);
    await this.touch(this.control(name).and(this.page.locator(`[href^="/games/${game}/"]`)));
  }

  async session(): Promise<Session> {
    return JSON.parse(await this.page.evaluate(() => localStorage['ambush.session'])) as Session;
  }

  /** From the home screen, by the player's own name. */
  async openAccount(): Promise<void> {
    await this.touch(this.page.locator('a.me'));
    await this.heading(this.t.account.mine).waitFor();
  }

  async untilInstalled(): Promise<void> {
    const state = (): unknown =>
      this.page.evaluate(() => navigator.serviceWorker.controller?.state);
    const message = "the app is installed, which needs `serviceWorkers: 'allow'`";
    await expect.poll(state, { message, timeout: INSTALL_TIMEOUT_MS }).toBe('activated');
  }

  /** Presses a button, and returns the file that it saves. A byte order mark stays in the text. */
  async download(button: Locator): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.touch(button)]);
    return readFile(await file.path(), 'utf8');
  }

  /** Fills in fields by their labels, and presses a button. */
  async submit(fields: Record<string, string>, button: string): Promise<void> {
    for (const [label, value] of Object.entries(fields)) {
      await this.page.getByRole('textbox', { name: label, exact: true }).fill(value);
    }
    await this.press(button);
  }

  /** Fills in and sends the form on the sign-in or register screen. */
  async submitAccount(
    mode: 'sign-in' | 'register',
    nickname: string,
    password = PASSWORD,
  ): Promise<void> {
    const { account } = this.t;
    await this.field(mode === 'register' ? account.nickname : account.login).fill(nickname);
    await this.field(account.password).fill(password);
    await this.press(account[mode]);
  }

  async enter(mode: 'sign-in' | 'register', nickname: string): Promise<void> {
    await this.page.goto('/');
    await this.press(this.t.account[mode]);
    await this.submitAccount(mode, nickname);
    await expect(this.page.getByRole('link', { name: nickname })).toBeVisible();
  }

  create(mode: Mode, ...choices: string[]): Promise<void> {
    return this.createOf('forest-ambush', mode, ...choices);
  }

  /** From the home screen to a new match, pressing `choices` on the way. */
  async createOf(game: GameId, mode: Mode, ...choices: string[]): Promise<void> {
    const { levels, modes, newMatch } = this.t;
    await this.page.goto('/');
    await this.open(game, modes[mode]);
    if (choices.some((choice) => Object.values(levels).includes(choice))) {
      await this.press((this.t === zh ? ladderZh : ladderEn).plainLevels);
    }
    await this.press(...choices, mode === 'friend' ? newMatch.invite : newMatch.start);
  }

  async start(mode: Exclude<Mode, 'friend'>, ...choices: string[]): Promise<void> {
    await this.create(mode, ...choices);
    await this.skipSpinner();
  }

  /** Invites `friend` by link, and waits until both sit at the board. */
  async meet(friend: Player, ...choices: string[]): Promise<void> {
    await this.create('friend', ...choices);
    await friend.join(this);
    await Promise.all([this.skipSpinner(), friend.skipSpinner()]);
  }

  /** Follows the link in `host`'s waiting room. */
  async join(host: Player): Promise<void> {
    await this.page.goto(await host.field(host.t.waiting.link).inputValue());
    await this.touch(this.control(this.t.join.join).or(this.control(this.t.join.asGuest)));
  }

  async skipSpinner(): Promise<void> {
    await this.page.locator('[data-point=c3], [data-cell=c3]').waitFor();
    // A tap on the board's corner, which the spinner covers, could flip a bush if it came late.
    await this.page.evaluate(
      (skip) => document.querySelector<HTMLElement>(`[aria-label="${skip}"]`)?.click(),
      this.t.table.skip,
    );
    await expect(this.control(this.t.table.skip)).toBeHidden();
  }

  untilMatch(isReady: (match: Match) => boolean): Promise<void> {
    return until(`a state with ${isReady}`, () => this.#match !== null && isReady(this.#match));
  }

  /** Makes the taps for `action`, whatever comes of them. */
  async tapAction(action: string): Promise<void> {
    const { from, to } = readMove(action);
    if (!to) return this.press(this.words.board.pass);
    for (const point of from ? [from, to] : [to]) await this.tapPoint(point);
  }

  async tapPoint(point: string): Promise<void> {
    await this.page.locator('.tap-shield').waitFor({ state: 'detached' });
    const { x, y } = await this.centreOf(point);
    await (this.#hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async play(action: string): Promise<void> {
    const { seq } = this.match;
    await this.tapAction(action);
    await this.untilMatch((match) => match.seq > seq);
  }

  drag(from: string, to: string): Promise<void> {
    return this.dragBetween(this.point(from), this.point(to));
  }

  async dragBetween(from: Locator, to: Locator): Promise<void> {
    await this.page.locator('.tap-shield').waitFor({ state: 'detached' });
    if (!this.#hasTouch) return from.dragTo(to, { steps: 3 });
    const [start, end] = [await centreOf(from), await centreOf(to)];
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    for (const finger of [middle, end]) {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [finger] });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  centreOf(point: string): Promise<{ x: number; y: number }> {
    return centreOf(this.point(point));
  }

  async resign(): Promise<void> {
    const question = this.heading(this.t.table.confirmResign);
    await this.press(this.t.table.resign);
    await expect(question).toBeVisible();
    await this.press(this.t.table.resign);
    await expect(question).toBeHidden();
  }

  async finishAnimations(): Promise<void> {
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
    });
  }

  async audit(screen: string): Promise<void> {
    // Axe would judge the contrast of text that is halfway through fading in.
    await this.finishAnimations();
    await expectNoSidewaysScroll(this.page, screen);
    await expectNoAxeViolation(this.page, screen);
  }
}
