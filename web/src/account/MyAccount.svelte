<script lang="ts">
  import { api, reloadUser } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import DownloadButton from '../ui/DownloadButton.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import AccountDetails from './AccountDetails.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import Devices from './Devices.svelte';
  import { words } from './words';

  const latest = new Resource(reloadUser, () => session.userId);
  let devices: Devices | undefined = $state();

  function loadData(): Promise<Blob> {
    return bodyOf(api.GET('/api/v1/me/data', { parseAs: 'blob' }));
  }
</script>

<Page title={t.account.mine}>
  {#if !session.user}
    <div class="card stack centred">
      <Owl />
      {#if router.parameter('deleted')}
        <p role="alert">{words.deletion.done}</p>
        <a class="button primary" href="/" data-replace>{t.common.home}</a>
      {:else}
        <p>{words.signedOut}</p>
        <a class="button primary" href={accountPath('sign-in', '/account')}>
          {t.account['sign-in']}
        </a>
      {/if}
    </div>
  {:else if !latest.value}
    <LoadStatus error={latest.error} retry={() => latest.retry()} />
  {:else}
    {#if session.user.role === 'admin'}
      <a class="button sunny" href="/admin">{words.console}</a>
    {/if}
    {#if session.user.guest}
      <div class="card stack">
        <p>{words.guest}</p>
        <a class="button sunny" href={accountPath('register', '/account')}>{t.account.register}</a>
      </div>
    {:else}
      <AccountDetails user={session.user} onnewpassword={() => devices?.reload()} />
      <Devices bind:this={devices} />
    {/if}
    <section class="card stack">
      <h2>{words.data.title}</h2>
      <p class="soft">{words.data.note}</p>
      <DownloadButton label={words.data.download} fileName="ambush-my-data.json" load={loadData} />
      <DeleteAccount isGuest={session.user.guest} />
    </section>
  {/if}
</Page>
