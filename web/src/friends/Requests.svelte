<!-- Those who have asked to be the player's friends, if any have. -->
<script lang="ts">
  import { Task } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';
  import AddButton from './AddButton.svelte';
  import type { FriendList } from './friend-list.svelte';
  import { words } from './words';

  let { friends }: { friends: FriendList } = $props();

  const declining = new Task();
</script>

{#each friends.withStatus('received') as asker (asker.user_id)}
  {const title = $derived(t.calls.friend_request(asker.nickname))}
  <section class="card stack" aria-label={title} {@attach ignoreEarlyTaps}>
    <p><Avatar player={asker} size={44} /><strong>{title}</strong></p>
    <AddButton
      label={words.accept}
      name={asker.nickname}
      add={(pin) => friends.add(asker.user_id, { pin })}
    >
      <button class="button" onclick={() => declining.run(() => friends.remove(asker.user_id))}>
        {words.decline}
      </button>
    </AddButton>
  </section>
{/each}
<ErrorNotice error={declining.error} />

<style>
  p {
    display: flex;
    align-items: center;
    gap: 10px;
  }
</style>
