<!-- Makes a tournament: the club's that `?club=` names, or else one that is open by its link. -->
<script lang="ts">
  import { api, randomKey } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { router } from '../app/router.svelte';
  import { tournamentPath } from '../app/routes';
  import FoldedTerms from '../clubs/common/FoldedTerms.svelte';
  import { Terms } from '../clubs/common/terms.svelte';
  import { words as clubs } from '../clubs/common/words';
  import { gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Form } from '../ui/form.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import TextField from '../ui/TextField.svelte';
  import GamePicker from '../widgets/GamePicker.svelte';
  import { words } from './words';

  type Format = 'swiss' | 'arena';

  const ROUNDS = [2, 3, 4, 5, 7, 9];
  const MINUTES = [10, 15, 20, 30, 45, 60];
  const BREAK_SECONDS = [5, 15, 60, 300];

  const fromHere = router.fromHere();
  const club = router.parameter('club') ?? undefined;
  // A first turn that runs out is a forfeit, and a young child needs a while to come to the board.
  const terms = new Terms({ turn_seconds: 60 });
  const form = new Form(['name']);
  let typedName: string | undefined = $state();
  let chosenFormat: Format = $state('swiss');
  let rounds = $state(4);
  let minutes = $state(20);
  let breakSeconds = $state(15);

  const formats: Format[] = $derived(terms.seats === 2 ? ['swiss', 'arena'] : ['arena']);
  const format: Format = $derived(formats.includes(chosenFormat) ? chosenFormat : 'arena');
  const name = $derived(typedName ?? words.make.usualName(gameName(terms.gameId)));
  const body = $derived({
    ...terms.form,
    ...(format === 'swiss' ? { rounds, break_seconds: breakSeconds } : { minutes }),
    name: name.trim(),
    club,
    format,
  });
  // One key for each set of choices, so that pressing again after a lost answer makes no duplicate.
  const bodyText = $derived(JSON.stringify(body));
  const key = $derived(bodyText && randomKey());

  async function create(): Promise<void> {
    const headers = { 'Idempotency-Key': key };
    const { id } = await bodyOf(api.POST('/api/v1/tournaments', { body, headers }));
    fromHere.replace(tournamentPath(id));
  }
</script>

<Page title={words.make.title}>
  {#if !session.user}
    <div class="card stack centred">
      <p>{clubs.mine.register}</p>
      <SignInLinks />
    </div>
  {:else}
    <GamePicker bind:value={terms.gameId} />
    <div class="card stack">
      <TextField
        label={words.make.name}
        problem={form.problemWith('name')}
        autocomplete="off"
        bind:value={() => name, (value) => (typedName = value)}
      />
      <RadioGroup
        legend={words.make.format}
        values={formats}
        label={(value) => words.make.formats[value]}
        note={words.make.notes[format]}
        bind:value={() => format, (value) => (chosenFormat = value)}
      />
      {#if format === 'swiss'}
        <RadioGroup legend={words.make.rounds} values={ROUNDS} label={String} bind:value={rounds} />
      {:else}
        <RadioGroup
          legend={words.make.minutes}
          values={MINUTES}
          label={String}
          bind:value={minutes}
        />
      {/if}
      <FoldedTerms {terms}>
        {#if format === 'swiss'}
          <RadioGroup
            legend={words.make.pause}
            values={BREAK_SECONDS}
            label={t.newMatch.time}
            bind:value={breakSeconds}
          />
        {/if}
      </FoldedTerms>
      <ErrorNotice error={form.generalError} />
      <button
        class="button primary big"
        disabled={form.busy || !terms.isReady}
        onclick={(event) => form.submit(event, { name: body.name }, create)}
      >
        <Icon name="trophy" />{words.make.create}
      </button>
    </div>
  {/if}
</Page>
