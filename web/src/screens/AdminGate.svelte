<!-- Fetches the console only once the server has said that this user is an administrator. -->
<script lang="ts">
  import { reloadUser } from '../api/client';
  import { session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import { Resource } from '../app/tasks.svelte';
  import { t } from '../i18n/index.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import OnDemand from './OnDemand.svelte';

  let { page, id }: { page: string; id?: string } = $props();

  const user = new Resource(reloadUser, () => session.userId);
</script>

{#if user.value?.role === 'admin'}
  <OnDemand load={() => import('../admin/AdminConsole.svelte')} props={{ page, id }} />
{:else}
  <Page title={t.app.name}>
    {#if user.value === undefined}
      <Waiting error={user.error} retry={() => user.retry()} />
    {:else}
      <div class="card stack centred">
        <Owl mood="asleep" />
        <p role="alert">{t.account.adminsOnly}</p>
        <a class="button primary" href={accountPath('sign-in', router.path)}>
          {t.account['sign-in']}
        </a>
        <a class="button" href="/">{t.common.home}</a>
      </div>
    {/if}
  </Page>
{/if}
