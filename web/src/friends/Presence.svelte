<script lang="ts">
  import type { Friend } from '../api/types';
  import { words } from './words';

  let { friend }: { friend: Pick<Friend, 'online' | 'playing'> } = $props();

  const state = $derived(friend.playing ? 'playing' : friend.online ? 'online' : 'offline');
</script>

<span class={['soft', state]}>{words.presence[state]}</span>

<style>
  span::before {
    content: '';
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-inline-end: 5px;
    border: 2px solid var(--faint-ink);
    border-radius: 50%;
  }

  .online::before {
    border-color: var(--accent-ink);
    background: var(--accent-ink);
  }

  .playing::before {
    border-color: var(--amber-edge);
    background: var(--amber);
  }
</style>
