/** What notifications do on every screen, unseen. */

import { untrack } from 'svelte';
import { network } from '../api/network.svelte';
import { session } from '../api/session.svelte';
import { router } from '../app/router.svelte';
import { language } from '../i18n/index.svelte';
import { setIconBadge } from './icon-badge';
import { inbox } from './inbox.svelte';
import { pushRecord } from './push-record';

export function followNotifications(): void {
  $effect(() => {
    if (session.userId) return untrack(() => inbox.follow());
  });

  $effect(() => {
    const count = session.userId ? inbox.unread : 0;
    if (count !== undefined) void setIconBadge(count);
  });

  const isGuest = $derived(session.user?.guest);
  $effect(() => {
    // Registering begins a new session, and a subscription belongs to a session.
    void [session.userId, isGuest, language(), network.recoveries];
    if (!pushRecord.read()) return;
    import('./push').then(({ keepPushCurrent }) => keepPushCurrent()).catch(() => undefined);
  });

  // The service worker passes on a tap on a push, so that the open app need not load again.
  navigator.serviceWorker?.addEventListener('message', ({ data }) => {
    if (data?.type === 'OPEN' && data.path !== router.path) router.go(data.path);
  });
}
