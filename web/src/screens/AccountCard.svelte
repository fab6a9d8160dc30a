<script lang="ts">
  import SignOut from '../account/SignOut.svelte';
  import { site } from '../api/site.svelte';
  import type { User } from '../api/types';
  import { router } from '../app/router.svelte';
  import { accountPath, playerPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';

  let { user }: { user: User } = $props();

  const fromHere = router.fromHere();
</script>

<section class="card stack">
  <div class="who">
    <Avatar player={{ user_id: user.id, avatar: user.avatar }} size={52} />
    <h2><bdi>{user.nickname}</bdi></h2>
    <SignOut onsignedout={() => fromHere.back()} />
  </div>
  {#if user.guest}
    {const mayRegister = $derived(site.settings.registration !== 'closed')}
    {#if mayRegister}<p class="soft">{t.account.guestNote}</p>{/if}
    <div class="button-row">
      {#if mayRegister}<a class="button sunny" href={accountPath('register', '/record')}>
          {t.account.register}
        </a>{/if}
      {#if !user.child_mode}<a class="button" href={accountPath('sign-in', '/record')}>
          {t.account['sign-in']}
        </a>{/if}
    </div>
  {/if}
  <div class="button-row">
    <a class="button" href="/account">{t.account.mine}</a>
    {#if !user.guest && !user.child_mode}<a class="button" href={playerPath(user.id)}>
        {t.record.profile}
      </a>{/if}
  </div>
</section>

<style>
  .who {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 10px;
  }

  .who > :global(button) {
    padding-inline: 10px;
    font-size: 0.9rem;
  }
</style>
