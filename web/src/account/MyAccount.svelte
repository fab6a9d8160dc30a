<script lang="ts">
  import { reloadUser } from '../api/client';
  import { session } from '../api/session.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import AccountCard from './AccountCard.svelte';
  import AccountDetails from './AccountDetails.svelte';
  import AvatarPicker from './AvatarPicker.svelte';
  import Devices from './Devices.svelte';
  import GuestNote from './GuestNote.svelte';
  import MyData from './MyData.svelte';
  import { words } from './words';

  const latest = new Resource(reloadUser, () => session.userId);
  let devices: Devices | undefined = $state();
</script>

<Page title={t.account.mine}>
  <!-- Signing out needs no network, so it does not wait for the server. -->
  {#if session.user}<AccountCard user={session.user} />{/if}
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
    <GuestNote user={session.user} />
    <AvatarPicker user={session.user} />
    {#if session.user.pupil}
      <p class="card">{words.pupil.note}</p>
    {:else if !session.user.guest}
      <AccountDetails user={session.user} onnewpassword={() => devices?.reload()} />
      <Devices bind:this={devices} />
    {/if}
    <a class="button" href="/parents"><Icon name="shield" />{t.parents.childMode}</a>
    <MyData user={session.user} />
  {/if}
</Page>
