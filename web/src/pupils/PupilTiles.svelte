<!-- The pupils whom this device remembers, each a big button. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { byName } from '../clubs/common/members';
  import type { RememberedPupil } from '../device/remembered-pupils';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import UnfoldButton from '../ui/UnfoldButton.svelte';
  import type { Tablet } from './tablet.svelte';
  import { words } from './words';

  let { tablet, choose }: { tablet: Tablet; choose: (pupil: RememberedPupil) => void } = $props();

  let isEditing = $state(false);

  async function forget(userId: string): Promise<void> {
    tablet.forget(userId);
    if (userId === session.userId) session.signOut();
  }
</script>

<section class="card stack">
  <h2>{words.card.who}</h2>
  <ul>
    {#each byName(tablet.pupils) as pupil (pupil.user_id)}
      <li>
        <button
          class={['button tile', { sunny: pupil.user_id === session.userId }]}
          onclick={() => choose(pupil)}
        >
          <Avatar player={pupil} size={64} /><bdi>{pupil.nickname}</bdi>
        </button>
        {#if isEditing}
          <ActionDialog
            label={words.card.forget}
            name={words.card.forgetOne(pupil.nickname)}
            isDestructive
            send={() => forget(pupil.user_id)}
          >
            <p>{words.card.forgetNote}</p>
          </ActionDialog>
        {/if}
      </li>
    {/each}
  </ul>
  {#if !isEditing}<UnfoldButton onclick={() => (isEditing = true)}>
      {words.card.edit}
    </UnfoldButton>{/if}
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
    gap: 12px 10px;
  }

  li {
    display: grid;
    grid-template-rows: 1fr;
    gap: 8px;
  }

  .tile {
    flex-direction: column;
    padding: 10px 6px;
  }
</style>
