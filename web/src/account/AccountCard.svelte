<script lang="ts">
  import type { User } from '../api/types';
  import { router } from '../app/router.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import SignOut from './SignOut.svelte';

  let { user }: { user: User } = $props();

  const fromHere = router.fromHere();
</script>

<section class="card">
  <Avatar player={{ user_id: user.id, avatar: user.avatar }} size={52} />
  <h2><bdi>{user.nickname}</bdi></h2>
  <SignOut onsignedout={() => fromHere.back()} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 10px;
  }

  section > :global(button) {
    padding-inline: 10px;
    font-size: 0.9rem;
  }
</style>
