<!-- Those whom the signed-in player has blocked, if there are any. -->
<script lang="ts">
  import { Resource, Task } from '../app/async-state.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { listBlocked, setBlocked } from './players';
  import { words } from './words';

  const blocks = new Resource(listBlocked);
  const unblocking = new Task();

  async function unblock(id: string): Promise<void> {
    await setBlocked(id, false);
    blocks.retry();
  }
</script>

{#if blocks.value?.length}
  <section class="card list-card" aria-label={words.safety.blockedList}>
    <h2>{words.safety.blockedList}</h2>
    <ul>
      {#each blocks.value as { id, nickname, avatar } (id)}
        <li class="row">
          <Avatar player={{ user_id: id, avatar }} size={36} />
          <span class="what"><bdi class="one-line">{nickname}</bdi></span>
          <button
            class="button"
            aria-label={words.safety.unblockName(nickname)}
            onclick={() => unblocking.run(() => unblock(id))}
          >
            {words.safety.unblock}
          </button>
        </li>
      {/each}
    </ul>
    <ErrorNotice error={unblocking.error} />
  </section>
{/if}
