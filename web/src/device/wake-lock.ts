/* eslint-disable compatibility/script -- Without a wake lock, the screen sleeps as usual. */

/** Keeps the screen from going to sleep, where the browser can, until the result is called. */
export function keepScreenAwake(): () => void {
  const wakeLock: WakeLock | undefined = navigator.wakeLock;
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;
  let isWanted = true;

  async function take(): Promise<void> {
    const isHeld = lock !== undefined && !lock.released;
    if (!wakeLock || isHeld || isAsking || document.hidden) return;
    isAsking = true;
    // A phone that is saving power may refuse.
    lock = await wakeLock.request('screen').catch(() => undefined);
    isAsking = false;
    if (!isWanted) release();
  }

  function release(): void {
    lock?.release().catch(() => undefined);
  }

  // The browser lets go whenever the page is hidden, and Safari may refuse until there is a tap.
  document.addEventListener('visibilitychange', take);
  document.addEventListener('pointerup', take);
  void take();

  return () => {
    isWanted = false;
    document.removeEventListener('visibilitychange', take);
    document.removeEventListener('pointerup', take);
    release();
  };
}
