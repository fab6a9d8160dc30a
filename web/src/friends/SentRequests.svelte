<!-- Those whom the player has asked, if there are any. -->
<script lang="ts">
  import { Task } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import type { FriendList } from './friend-list.svelte';
  import { words } from './words';

  let { friends }: { friends: FriendList } = $props();

  const withdrawal = new Task();

  const asked = $derived(friends.withStatus('sent'));
</script>

{#if asked.length > 0}
  <section class="card list-card" aria-label={words.sent}>
    <h2>{words.sent}</h2>
    <ul>
      {#each asked as player (player.user_id)}
        <li class="row">
          <Avatar {player} size={36} />
          <span class="what"><bdi class="one-line">{player.nickname}</bdi></span>
          <button
            class="button"
            aria-label={words.withdraw(player.nickname)}
            onclick={() => withdrawal.run(() => friends.remove(player.user_id))}
          >
            {t.common.cancel}
          </button>
        </li>
      {/each}
    </ul>
    <ErrorNotice error={withdrawal.error} />
  </section>
{/if}
