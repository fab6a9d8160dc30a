import { session } from '../api/session.svelte';
import { socket } from '../api/socket.svelte';
import type { Resource } from '../app/async-state.svelte';

/** Loads `resource` again whenever the server says that friends or challenges have changed. */
export function reloadOnNews(resource: Resource<unknown>): void {
  $effect(() => {
    if (!session.userId) return;
    return socket.subscribe({
      received: ({ type }) => type === 'notifications' && resource.retry(),
    });
  });
}
