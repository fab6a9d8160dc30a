<!-- Where the emailed link, `/reset#TOKEN`, leads. -->
<script lang="ts">
  import { bodyOf } from '../api/error';
  import { anonymousApi, session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { LinkToken } from '../app/link-token.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath } from '../app/routes';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Notice from '../ui/Notice.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words';

  const fromHere = router.fromHere();
  const link = new LinkToken('reset');
  const form = new Form(['password']);
  let password = $state('');

  async function send(): Promise<void> {
    await link.use((token) => {
      const body = { token, password };
      return session.enter(() => bodyOf(anonymousApi.POST('/api/v1/auth/reset', { body })));
    });
    if (link.hasWorked) fromHere.replace('/');
  }
</script>

<Page title={words.reset.title}>
  {#if link.isUsable || link.hasWorked}
    <form class="card stack" onsubmit={(event) => form.submit(event, { password }, send)}>
      {#if session.user?.guest}
        <Notice>{words.reset.replacesGuest(session.user.nickname)}</Notice>
        {#if site.settings.registration !== 'closed'}
          <a href={accountPath('register', '/reset')}>{words.reset.keepGuest}</a>
        {/if}
      {/if}
      <p>{words.details.endsOthers}</p>
      <PasswordField isNew problem={form.problemWith('password')} bind:value={password} />
      <ErrorNotice error={form.generalError} />
      <button class="button primary big" disabled={form.busy}>{words.reset.save}</button>
    </form>
  {:else if link.mayHaveWorked}
    <div class="card stack centred">
      <p role="alert">{words.reset.maybeSaved}</p>
      <a class="button primary" href="/sign-in" data-replace>{words.reset.signIn}</a>
    </div>
  {:else}
    <div class="card stack centred">
      <Owl mood="sad" />
      <p role="alert">{words.reset.expired}</p>
      <a class="button primary" href="/forgot" data-replace>{words.reset.newLink}</a>
    </div>
  {/if}
</Page>
