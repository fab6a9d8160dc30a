<!-- Where the emailed link, `/reset#TOKEN`, leads. -->
<script lang="ts">
  import { bodyOf, isUnanswered, refusalOf } from '../api/error';
  import { anonymousApi, session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import { stored } from '../device/storage';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words';

  /** The token leaves the address at once, where it could be seen or shared, but survives a reload. */
  const savedToken = stored<string>('reset-token', 'tab');
  const form = new Form(['password']);
  let token = $state(savedToken.read() ?? '');
  let password = $state('');
  /** A link works once, so a try that had no answer may have used it up. */
  let mayBeSaved = $state(false);

  $effect.pre(() => {
    if (!router.sheet) return;
    token = router.sheet;
    savedToken.write(router.sheet);
    form.error = null;
    mayBeSaved = false;
    router.replace('/reset');
  });

  async function send(): Promise<void> {
    const body = { token, password };
    try {
      session.begin(await bodyOf(anonymousApi.POST('/api/v1/auth/reset', { body })));
    } catch (error) {
      mayBeSaved ||= isUnanswered(error);
      throw error;
    }
    savedToken.write(null);
    router.replace('/');
  }
</script>

<Page title={words.reset.title}>
  {#if token && refusalOf(form.error).field !== 'token'}
    <form class="card stack" onsubmit={(event) => form.submit(event, { password }, send)}>
      <p>{words.details.endsOthers}</p>
      <PasswordField isNew problem={form.problemWith('password')} bind:value={password} />
      <ErrorNotice error={form.generalError} />
      <button class="button primary big" disabled={form.busy}>{words.reset.save}</button>
    </form>
  {:else if mayBeSaved}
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
