<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { site } from '../api/site.svelte';
  import { stored } from '../device/storage';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';
  import { words } from './about-words';

  const savedDraft = stored<{ message: string; contact: string }>('feedback', 'tab');
  const draft = $state(savedDraft.read() ?? { message: '', contact: '' });
  const form = new Form(['message', 'contact']);
  let sent = $state(false);

  $effect(() => savedDraft.write({ ...draft }));

  async function send(): Promise<void> {
    const body = { message: draft.message, contact: draft.contact.trim() || undefined };
    await bodyOf(api.POST('/api/v1/feedback', { body }));
    draft.message = '';
    sent = true;
  }
</script>

<Page title={t.about.title}>
  <section class="card stack">
    <div class="title">
      <img src="/icon.svg" alt="" width="56" height="56" />
      <div>
        <h2>{site.name}</h2>
        <p class="soft">{t.app.tagline}</p>
      </div>
    </div>
    <p>{words.text}</p>
    <a href="/parents">{t.parents.forParents}</a>
    <a href="/docs">{words.api}</a>
  </section>

  {#if sent}
    <div class="card stack centred">
      <Owl mood="happy" />
      <p role="alert">{words.thanks}</p>
      <button class="button" onclick={() => (sent = false)}>{words.another}</button>
    </div>
  {:else}
    <form
      class="card stack"
      onsubmit={(event) => form.submit(event, { message: draft.message.trim() }, send)}
    >
      <h2>{words.feedback}</h2>
      <TextField
        kind="paragraph"
        label={words.message}
        problem={form.problemWith('message')}
        bind:value={draft.message}
      />
      <TextField
        label={words.contact}
        problem={form.problemWith('contact')}
        autocomplete="email"
        bind:value={draft.contact}
      />
      <ErrorNotice error={form.generalError} />
      <button class="button primary" disabled={form.busy}>{words.send}</button>
    </form>
  {/if}
</Page>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  img {
    border-radius: 16px;
  }
</style>
