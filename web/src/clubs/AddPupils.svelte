<!-- From a pasted list, by way of what the server understood of it, to the pupils' cards. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, randomKey } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { UnderstoodList } from '../api/types';
  import { router } from '../app/router.svelte';
  import { clubPath } from '../app/routes';
  import { stored } from '../device/storage';
  import { languageTag } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { takeFocus } from '../ui/focus';
  import { Form } from '../ui/form.svelte';
  import Page from '../ui/Page.svelte';
  import TextField from '../ui/TextField.svelte';
  import type { ClubView } from './club-view';
  import { words } from './common/words';
  import { newCards } from './new-cards.svelte';

  let { club }: ClubView = $props();

  const id = untrack(() => club.id);
  const params = { path: { id } };
  /** The key stays with its list through a reload, so that a lost answer never makes a class twice. */
  const draft = stored<{ names: string; key: string }>(`class-list.${session.userId}.${id}`, 'tab');
  const form = new Form(['names']);
  let names = $state(draft.read()?.names ?? '');
  let understood: UnderstoodList | null = $state.raw(null);

  async function check(): Promise<void> {
    if (draft.read()?.names !== names) draft.write({ names, key: randomKey() });
    understood = await bodyOf(api.POST('/api/v1/clubs/{id}/preview', { params, body: { names } }));
  }

  async function create(): Promise<void> {
    const fromHere = router.fromHere();
    const headers = { 'Idempotency-Key': draft.read()?.key, 'Accept-Language': languageTag() };
    const call = api.POST('/api/v1/clubs/{id}/members', { params, headers, body: { names } });
    newCards.add(id, (await bodyOf(call)).items);
    draft.write(null);
    fromHere.replace(clubPath(id, 'cards'));
  }
</script>

<Page title={words.add.title} note={club.name}>
  {#if understood}
    {const { items, heading } = $derived(understood)}
    <section class="card stack">
      <h2 tabindex="-1" {@attach takeFocus}>{words.add.understood(items.length)}</h2>
      {#if heading}<p class="soft">{words.add.heading(heading.replace(/\n/g, ' / '))}</p>{/if}
      {#if items.some(({ repeated, in_club }) => repeated || in_club)}<p class="soft">
          {words.add.twins}
        </p>{/if}
      <ol class="list-card">
        {#each items as { name, repeated, in_club }, index (index)}
          <li class="row">
            <span class="soft number">{index + 1}</span>
            <bdi class="what">{name}</bdi>
            {#if repeated}<span class="tag doubtful">{words.add.repeated}</span>{/if}
            {#if in_club}<span class="tag warning">{words.add.inClub}</span>{/if}
          </li>
        {/each}
      </ol>
      <div class="stack onward">
        <ErrorNotice error={form.error} />
        <button
          class="button primary big"
          disabled={form.busy || items.length === 0}
          onclick={() => form.run(create)}
        >
          {words.add.create(items.length)}
        </button>
        <button class="button" disabled={form.busy} onclick={() => (understood = null)}>
          {words.add.edit}
        </button>
      </div>
    </section>
  {:else}
    <form
      class="card stack"
      onsubmit={(event) => form.submit(event, { names: names.trim() }, check)}
    >
      <TextField
        kind="paragraph"
        label={words.add.names}
        hint={words.add.hint}
        problem={form.problemWith('names')}
        bind:value={names}
      />
      <ErrorNotice error={form.generalError} />
      <button class="button primary big" disabled={form.busy}>{words.add.check}</button>
    </form>
  {/if}
</Page>

<style>
  form :global(textarea) {
    height: 42vh;
  }

  ol {
    gap: 0;
    padding: 0;
  }

  .number {
    min-width: 1.6em;
  }

  /* In reach at once, however long the list is. */
  .onward {
    position: sticky;
    bottom: 0;
    margin-bottom: -10px;
    padding-block: 8px 14px;
    background: var(--paper);
  }
</style>
