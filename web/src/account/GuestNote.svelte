<!-- Tells a guest what registering keeps, and offers the ways to an account. -->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import type { User } from '../api/types';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';

  let { user }: { user: User } = $props();

  const mayRegister = $derived(site.settings.registration !== 'closed');
</script>

{#if user.guest && (mayRegister || !user.child_mode)}
  <section class="card stack">
    {#if mayRegister}<p>{t.account.guestNote}</p>{/if}
    <div class="button-row">
      {#if mayRegister}<a class="button sunny" href={accountPath('register', router.path)}>
          {t.account.register}
        </a>{/if}
      {#if !user.child_mode}<a class="button" href={accountPath('sign-in', router.path)}>
          {t.account['sign-in']}
        </a>{/if}
    </div>
  </section>
{/if}
