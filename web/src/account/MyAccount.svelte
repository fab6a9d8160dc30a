<script lang="ts">
  import { api, reloadUser } from '../api/client';
  import { answerOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import { Resource } from '../app/tasks.svelte';
  import { t } from '../i18n/index.svelte';
  import DownloadButton from '../ui/DownloadButton.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import Details from './Details.svelte';
  import Devices from './Devices.svelte';
  import { words } from './words';

  const latest = new Resource(reloadUser, () => session.userId);
  let devices: Devices | undefined = $state();

  function loadData(): Promise<Blob> {
    return answerOf(api.GET('/api/v1/me/data', { parseAs: 'blob' }));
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
    <Waiting error={latest.error} retry={() => latest.retry()} />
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
      <Details user={session.user} onnewpassword={() => devices?.reload()} />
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
