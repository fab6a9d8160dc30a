<!-- Asks for a reset link. The answer is the same whether or not the email is known. -->
<script lang="ts">
  import { bodyOf } from '../api/error';
  import { anonymousApi } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { Resource } from '../app/async-state.svelte';
  import letter from '../art/letter.svg';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';
  import { words } from './words';

  const settings = new Resource(() => site.refresh());
  const form = new Form(['email']);
  let email = $state('');
  let isSent = $state(false);

  async function send(): Promise<void> {
    await bodyOf(anonymousApi.POST('/api/v1/auth/forgot', { body: { email } }));
    isSent = true;
  }
</script>

<Page title={words.forgot.title}>
  {#if settings.value?.password_reset === false}
    <p class="card" role="alert">{words.forgot.unavailable}</p>
  {:else if isSent}
    <div class="card stack centred">
      <img src={letter} alt="" width="96" height="96" />
      <p role="alert">{words.forgot.sent(email.trim())}</p>
      <p class="soft">{words.forgot.noMail}</p>
      <button class="button" onclick={() => (isSent = false)}>{words.forgot.again}</button>
    </div>
  {:else}
    <form
      class="card stack"
      onsubmit={(event) => form.submit(event, { email: email.trim() }, send)}
    >
      <p>{words.forgot.intro}</p>
      <TextField
        label={words.details.email}
        problem={form.problemWith('email')}
        autocomplete="email"
        inputmode="email"
        bind:value={email}
      />
      <ErrorNotice error={form.generalError} />
      <button class="button primary big" disabled={form.busy}>{words.forgot.send}</button>
    </form>
  {/if}
</Page>
