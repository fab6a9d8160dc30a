<!-- Takes the place of every screen, so that a player never goes on as someone else unawares. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import { words } from './words';

  function goOn(): void {
    router.replace('/');
    session.acknowledgeEnd();
  }
</script>

<Page title={words.ended.title}>
  <div class="card stack centred">
    <Owl mood="asleep" />
    {#if session.ended?.guest}
      <p role="alert">{words.ended.guest(session.ended.nickname)}</p>
      <button class="button primary" onclick={goOn}>{t.common.home}</button>
    {:else if session.ended?.pupil}
      <p role="alert"><strong>{words.ended.user(session.ended.nickname)}</strong></p>
      <p>{words.pupil.ended}</p>
      <a class="button primary" href="/card" data-replace>{t.clubs.card}</a>
      <button class="button" onclick={goOn}>{words.ended.later}</button>
    {:else if session.ended}
      <p role="alert"><strong>{words.ended.user(session.ended.nickname)}</strong></p>
      <p>{words.ended.why}</p>
      <a class="button primary" href={accountPath('sign-in', router.path)}>
        {t.account['sign-in']}
      </a>
      <button class="button" onclick={goOn}>{words.ended.later}</button>
    {/if}
  </div>
</Page>
