<!-- The operator's settings. The tab keeps unsaved changes, as a privacy notice is long to type. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import { ApiError, bodyOf, refusalOf } from '../api/error';
  import { site } from '../api/site.svelte';
  import { stored } from '../device/storage';
  import { GAMES } from '../games/registry';
  import { lookUp } from '../i18n/look-up';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Notice from '../ui/Notice.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import Switch from '../ui/Switch.svelte';
  import TextField from '../ui/TextField.svelte';
  import type { SiteSettings } from './common/types';
  import { words } from './common/words';
  import { changesIn, draftOf } from './site-draft';

  const REGISTRATION = ['open', 'code', 'closed'];
  const TEXTS = [
    'name',
    'banner',
    'legal_line',
    'privacy_notice',
    'invitation_code',
    'blocked_words',
  ] as const;

  type TextName = (typeof TEXTS)[number];

  let { loaded }: { loaded: SiteSettings } = $props();

  const unsaved = stored<Partial<SiteSettings>>('site-changes', 'tab');
  const form = new Form([...TEXTS, 'games']);
  let saved = $state.raw(untrack(() => loaded));
  let draft = $state(untrack(() => draftOf({ ...loaded, ...unsaved.read() })));
  let wasSaved = $state(false);

  const wording = $derived(words.site);
  const changes = $derived(changesIn(draft, saved));
  const isChanged = $derived(Object.keys(changes).length > 0);
  const refusedField = $derived(refusalOf(form.error).field);

  $effect(() => unsaved.write(isChanged ? changes : null));

  function offer(game: string, isOffered: boolean): void {
    const others = draft.games.filter((id) => id !== game);
    draft.games = isOffered ? [...others, game] : others;
  }

  async function save(): Promise<void> {
    if (draft.games.length === 0) throw new ApiError({ code: 'invalid', field: 'games' });
    const sent = JSON.stringify(draft);
    saved = await bodyOf(api.PUT('/api/v1/admin/site', { body: changes }));
    // What was typed while the request was on its way stays, as a new change.
    if (JSON.stringify(draft) === sent) draft = draftOf(saved);
    wasSaved = true;
    site.refresh().catch(() => undefined);
  }
</script>

{#snippet text(name: TextName, kind: 'line' | 'paragraph' = 'line')}
  <TextField
    {kind}
    label={wording.fields[name]}
    hint={wording.hints[name]}
    problem={refusedField === name ? wording.problems[name] : undefined}
    autocomplete="off"
    bind:value={draft[name]}
  />
{/snippet}

<form class="stack" onsubmit={(event) => form.submit(event, {}, save)}>
  <div class="columns">
    <section class="card stack">
      <h2>{wording.texts}</h2>
      {@render text('name')}
      {@render text('banner', 'paragraph')}
      {@render text('legal_line')}
      {@render text('privacy_notice', 'paragraph')}
    </section>
    <section class="card stack">
      <h2>{wording.access}</h2>
      <RadioGroup
        legend={wording.fields.registration}
        values={REGISTRATION}
        label={(mode) => lookUp(wording.modes, mode) ?? mode}
        bind:value={draft.registration}
      />
      {#if draft.registration === 'code' || refusedField === 'invitation_code'}
        {@render text('invitation_code')}
      {/if}
      <Switch label={wording.fields.guests} note={wording.guestsNote} bind:checked={draft.guests} />
      <Switch
        label={wording.fields.anyone_makes_clubs}
        note={wording.clubsNote}
        bind:checked={draft.anyone_makes_clubs}
      />
      {@render text('blocked_words', 'paragraph')}
      <h2>{wording.fields.games}</h2>
      {#each GAMES as { id, words: game } (id)}
        <Switch
          label={game.name}
          bind:checked={() => draft.games.includes(id), (isOffered) => offer(id, isOffered)}
        />
      {/each}
      <p class="soft">{wording.gamesNote}</p>
      <p class="soft">{wording.laws}</p>
    </section>
  </div>
  <div class="card inline saving">
    <button class="button primary" disabled={form.busy}>{wording.save}</button>
    {#if isChanged}<span class="soft">{wording.unsaved}</span>{/if}
    <SuccessNotice text={wasSaved && !isChanged ? wording.saved : ''} />
    {#if refusedField === 'games'}<Notice>{wording.problems.games}</Notice>{/if}
    <ErrorNotice error={form.generalError} />
  </div>
</form>

<style>
  /* In reach at once, however long the form is. */
  .saving {
    position: sticky;
    bottom: 8px;
    padding-block: 10px;
  }

  @supports selector(:has(a)) {
    :global(html):has(.saving) {
      scroll-padding-bottom: 120px;
    }
  }
</style>
