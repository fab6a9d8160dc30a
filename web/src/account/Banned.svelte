<!-- Takes the place of every screen, so that nothing goes on asking the server in vain. -->
<script lang="ts">
  import { reloadUser } from '../api/client';
  import { session } from '../api/session.svelte';
  import { Task } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import MyData from './MyData.svelte';
  import SignOut from './SignOut.svelte';
  import { words } from './words';

  const fromHere = router.fromHere();
  const checking = new Task();
</script>

<Page title={words.banned.title}>
  <div class="card stack centred">
    <Owl mood="sad" />
    <p role="alert"><strong>{words.banned.text(session.user?.nickname ?? '')}</strong></p>
    <p>{words.banned.kept}</p>
    <ErrorNotice error={checking.error} />
    <button class="button primary" onclick={() => checking.run(reloadUser)}>
      {words.banned.check}
    </button>
    <SignOut onsignedout={() => fromHere.replace('/')} />
  </div>
  {#if session.user}<MyData user={session.user} />{/if}
  {#if session.user?.pupil}<a class="button" href="/card">{t.clubs.changePupil}</a>{/if}
</Page>
