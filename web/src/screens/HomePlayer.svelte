<!-- Who is playing, with a child's time for today, or else the ways to begin. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { network } from '../api/network.svelte';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { Task } from '../app/async-state.svelte';
  import { isPupilsDevice } from '../device/remembered-pupils';
  import { durationText } from '../i18n/duration';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Owl from '../ui/Owl.svelte';

  const becomeGuest = new Task();

  const { guests, registration } = $derived(site.settings);
  const note = $derived.by(() => {
    const left = childMode.secondsLeft;
    if (left) return t.parents.timeLeft(durationText(t, left));
    if (childMode.isOn && !session.user?.pupil) return t.parents.childMode;
    return session.user?.guest ? t.account.guest : '';
  });
</script>

{#if session.user}
  <a class="button me" href="/account">
    <Avatar player={{ user_id: session.user.id, avatar: session.user.avatar }} size={34} />
    <bdi class="one-line">{session.user.nickname}</bdi>
    {#if note}<span class="soft">{note}</span>{/if}
    <Icon name="forward" size={18} />
  </a>
  {#if childMode.isTimeUp}
    <div class="card rest" role="status">
      <Owl mood="asleep" size={64} />
      <p><strong>{t.parents.timeIsUp}</strong> {t.parents.tomorrow}</p>
    </div>
  {/if}
{:else if network.reachable}
  <!-- Each of these needs the server, and playing does not. -->
  <div class="button-row">
    {#if guests}
      <button class="button" onclick={() => becomeGuest.run(() => session.ensure())}>
        {t.home.guest}
      </button>
    {/if}
    <a class={['button', { sunny: !guests }]} href="/sign-in">{t.account['sign-in']}</a>
    {#if registration !== 'closed'}<a class="button" href="/register">{t.account.register}</a>{/if}
  </div>
  {#if isPupilsDevice()}
    <a class="button primary" href="/card"><Icon name="people" />{t.clubs.card}</a>
  {/if}
  <ErrorNotice error={becomeGuest.error} />
{/if}

<style>
  .button-row .button {
    padding-inline: 8px;
  }

  .me bdi {
    flex: 1;
    text-align: start;
  }

  .me span {
    flex: none;
  }

  .rest {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  strong {
    display: block;
  }
</style>
