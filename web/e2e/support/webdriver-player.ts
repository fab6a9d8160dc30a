import { By, error, type WebDriver } from 'selenium-webdriver';
import type { Match } from '../../src/api/types';
import { SocketStates } from './socket-states';
import { WAIT_TIMEOUT_MS } from './until';

interface Observed {
  /** Those that the test has not taken yet. */
  frames: string[];
  errors: string[];
}

/** Only in the page. */
declare const observed: Observed;

const POLL_MS = 20;

/** The target is not there yet, or a tap guard or the spinner still covers it. */
const PASSING_ERRORS = [
  error.NoSuchElementError,
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

/** WebDriver reports neither socket messages nor errors, so the page keeps them. */
function observe(): void {
  const seen: Observed = { frames: [], errors: [] };
  Object.assign(window, { observed: seen });
  addEventListener('error', ({ message }) => seen.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => seen.errors.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => seen.errors.push(event.violatedDirective));
  console.error = (...parts) => seen.errors.push(parts.join(' '));
  window.WebSocket = new Proxy(WebSocket, {
    construct(Socket, [url]) {
      const socket = new Socket(url);
      socket.addEventListener('message', ({ data }) => seen.frames.push(data));
      return socket;
    },
  });
}

/** One person at a browser that WebDriver drives, who does everything by clicks. */
export class WebDriverPlayer {
  readonly #driver: WebDriver;
  readonly #states = new SocketStates();
  #match: Match | null = null;

  constructor(driver: WebDriver) {
    this.#driver = driver;
  }

  /** A socket that opens as the page loads goes unseen. A visitor has none until they play. */
  async open(url: string): Promise<void> {
    await this.#driver.get(url);
    await this.#driver.executeScript(observe);
  }

  async click(target: By): Promise<void> {
    const hasClicked = async (): Promise<boolean> => {
      try {
        await this.#driver.findElement(target).click();
        return true;
      } catch (cause) {
        if (PASSING_ERRORS.some((kind) => cause instanceof kind)) return false;
        throw cause;
      }
    };
    await this.#until(`a click on ${target}`, hasClicked);
  }

  /** Clicks the link, label or enabled button with this text. */
  press(text: string): Promise<void> {
    const control = '*[self::a or self::label or self::button[not(@disabled)]]';
    return this.click(By.xpath(`//${control}[normalize-space()="${text}"]`));
  }

  async untilShown(target: By): Promise<void> {
    await this.#until(`${target}`, async () => {
      const [element] = await this.#driver.findElements(target);
      return element?.isDisplayed();
    });
  }

  /** Waits for the page to have been sent such a state, and gives it. */
  untilMatch(isReady: (match: Match) => boolean): Promise<Match> {
    return this.#until(`a state with ${isReady}`, async () => {
      const frames: string[] = await this.#driver.executeScript(() => observed.frames.splice(0));
      for (const frame of frames) this.#match = this.#states.follow(frame) ?? this.#match;
      return this.#match && isReady(this.#match) ? this.#match : undefined;
    });
  }

  errors(): Promise<string[]> {
    return this.#driver.executeScript(() => observed.errors);
  }

  #until<Found>(what: string, find: () => Promise<Found | undefined>): Promise<Found> {
    const waiting = this.#driver.wait(
      find,
      WAIT_TIMEOUT_MS,
      `Waited in vain for ${what}.`,
      POLL_MS,
    );
    return waiting as Promise<Found>;
  }
}
