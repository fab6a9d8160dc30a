<!-- Fetches the console only once the server has said that this user is an administrator. -->
<script lang="ts">
  import { reloadUser } from '../api/client';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import OnDemandScreen from './OnDemandScreen.svelte';

  let { page, id }: { page: string; id?: string } = $props();

  const user = new Resource(reloadUser, () => session.userId);
</script>

{#if user.value?.role === 'admin'}
  <OnDemandScreen load={() => import('../admin/AdminConsole.svelte')} props={{ page, id }} />
{:else}
  <Page title={site.name}>
    {#if user.value === undefined}
      <LoadStatus error={user.error} retry={() => user.retry()} />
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
