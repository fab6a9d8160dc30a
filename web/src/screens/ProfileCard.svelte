<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { User } from '../api/types';
  import { router } from '../app/router.svelte';
  import { accountPath, playerPath } from '../app/routes';
  import { Task } from '../app/tasks.svelte';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Failure from '../ui/Failure.svelte';

  let { user }: { user: User } = $props();

  const leaving = new Task();
  let confirming = $state(false);

  function signOut(): void {
    confirming = false;
    void leaving.run(async () => {
      await session.signOut();
      router.back();
    });
  }
</script>

<section class="card stack">
  <div class="who">
    <Avatar player={{ user_id: user.id }} size={52} />
    <h2><bdi>{user.nickname}</bdi></h2>
    <button class="button" onclick={() => (user.guest ? (confirming = true) : signOut())}>
      {t.account.signOut}
    </button>
  </div>
  <Failure error={leaving.error} />
  {#if user.guest}
    <p class="soft">{t.account.guestNote}</p>
    <div class="button-row">
      <a class="button sunny" href={accountPath('register', '/record')}>{t.account.register}</a>
      <a class="button" href={accountPath('sign-in', '/record')}>{t.account['sign-in']}</a>
    </div>
  {:else}
    <a class="button" href={playerPath(user.id)}>{t.record.profile}</a>
  {/if}
</section>

{#if confirming}
  <Dialog title={t.account.signOut} onclose={() => (confirming = false)}>
    <p>{t.account.guestSignOut}</p>
    <button class="button primary" onclick={() => (confirming = false)}>{t.account.stay}</button>
    <button class="button danger" onclick={signOut}>{t.account.signOut}</button>
  </Dialog>
{/if}

<style>
  .who {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 10px;
  }

  .who button {
    padding-inline: 10px;
    font-size: 0.9rem;
  }
</style>
