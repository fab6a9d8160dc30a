import { registerSW } from 'virtual:pwa-register';

const UPDATE_CHECK_MS = 30 * 60_000;
const ACTIVATION_RETRY_MS = 1_000;

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let installPrompt: InstallPrompt | null = $state.raw(null);

addEventListener('beforeinstallprompt', (event) => (installPrompt = event as InstallPrompt));
addEventListener('appinstalled', () => (installPrompt = null));

export const installer = {
  get available(): boolean {
    return installPrompt !== null;
  },
  install(): void {
    void installPrompt?.prompt();
    installPrompt = null;
  },
};

/**
 * Registers the service worker, where the browser allows one, and switches to a newly deployed
 * client as soon as `mayReload` says that nobody would be interrupted.
 */
export function keepUpToDate(mayReload: () => boolean): void {
  let update: 'none' | 'waiting' | 'active' = $state('none');

  const activate = registerSW({
    onNeedRefresh() {
      update = 'waiting';
      navigator.serviceWorker.addEventListener('controllerchange', () => (update = 'active'));
    },
    // Not at once: another tab may activate the update while this one is in a match.
    onNeedReload: () => undefined,
    onRegisteredSW(_address, registration) {
      // An installed app can stay open for weeks, and browsers only look when a page loads.
      const check = (): void => {
        if (!document.hidden) registration?.update().catch(() => undefined);
      };
      setInterval(check, UPDATE_CHECK_MS);
      document.addEventListener('visibilitychange', check);
    },
  });

  $effect(() => {
    if (update === 'none' || !mayReload()) return;
    if (update === 'active') return location.reload();
    // A new worker cannot take over while the old one is busy, as it is when a screen has just opened.
    const asking = setInterval(() => void activate(), ACTIVATION_RETRY_MS);
    return () => clearInterval(asking);
  });
}
