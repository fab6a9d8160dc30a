<!-- Seats everyone who is free by lot, or those whom the leader ticks. -->
<script lang="ts">
  import { api } from '../api/client';
  import { ApiError, bodyOf } from '../api/error';
  import { Task } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { clubPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import GamePicker from '../widgets/GamePicker.svelte';
  import type { ClubView } from './club-view';
  import FoldedTerms from './common/FoldedTerms.svelte';
  import { nameOf } from './common/members';
  import PeoplePicker from './common/PeoplePicker.svelte';
  import { Terms } from './common/terms.svelte';
  import { words } from './common/words';

  const WAYS = ['everyone', 'chosen'] as const;

  let { club, members, reload }: ClubView = $props();

  const terms = new Terms({ turn_seconds: 0 });
  const seating = new Task();
  let way: (typeof WAYS)[number] = $state('everyone');
  let ticked: string[] = $state([]);

  const free = $derived(members.filter(({ match }) => !match));
  const waiting = $derived(free.filter(({ online, role }) => online && role !== 'leader'));
  const chosen = $derived(ticked.flatMap((id) => free.filter(({ user_id }) => user_id === id)));
  const count = $derived(way === 'everyone' ? waiting.length : chosen.length);
  const tables = $derived(
    Array.from({ length: Math.ceil(chosen.length / terms.seats) }, (_, table) =>
      Array.from({ length: terms.seats }, (_, seat) => {
        const player = chosen[table * terms.seats + seat];
        return player ? nameOf(player) : t.common.computer;
      }),
    ),
  );
  const note = $derived.by(() => {
    if (way === 'chosen') return words.seat.inOrder(terms.seats);
    return count > 0 ? words.seat.byLot : words.seat.nobodyFree;
  });

  async function seat(): Promise<void> {
    const fromHere = router.fromHere();
    const user_ids = way === 'chosen' ? chosen.map(({ user_id }) => user_id) : undefined;
    const request = { params: { path: { id: club.id } }, body: { ...terms.form, user_ids } };
    const { items } = await bodyOf(api.POST('/api/v1/clubs/{id}/matches', request)).finally(reload);
    if (items.length === 0)
      throw new ApiError({ code: 'invalid', field: 'user_ids', reason: 'too_short' });
    fromHere.replace(clubPath(club.id, 'boards'));
  }
</script>

<Page title={words.seat.title} note={club.name}>
  <GamePicker bind:value={terms.gameId} />
  <div class="card stack">
    <RadioGroup
      legend={words.seat.who}
      values={WAYS}
      label={(value) => words.seat.ways[value]}
      {note}
      bind:value={way}
    />
    {#if way === 'chosen'}
      <PeoplePicker people={free} bind:chosen={ticked} />
      {#each tables as names, index (index)}<p><strong>{t.record.between(names)}</strong></p>{/each}
    {/if}
    <FoldedTerms {terms} />
    <ErrorNotice error={seating.error} />
    <button
      class="button primary big sticky"
      disabled={seating.busy || count === 0 || !terms.isReady}
      onclick={() => seating.run(seat)}
    >
      <Icon name="play" />{words.seat.go(count)}
    </button>
  </div>
  {#if free.length < members.length}
    <a class="button" href={clubPath(club.id, 'boards')} data-replace>
      <Icon name="eye" />{words.boards.title}
    </a>
  {/if}
</Page>
