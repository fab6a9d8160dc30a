<!-- The organiser's controls. The next step is always the big button. -->
<script lang="ts">
  import type { Tournament } from '../api/types';
  import { Resource, Task } from '../app/async-state.svelte';
  import { byName, listMembers } from '../clubs/common/members';
  import PeoplePicker from '../clubs/common/PeoplePicker.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { TournamentFeed } from './tournament-feed.svelte';
  import { words } from './words';

  const MEMBERS_REFRESH_MS = 3_000;

  let { tournament, feed }: { tournament: Tournament; feed: TournamentFeed } = $props();

  const members = new Resource(async () => (tournament.club ? listMembers(tournament.club) : []));
  members.refreshEvery(() => (tournament.club ? MEMBERS_REFRESH_MS : null));
  const task = new Task();
  let entering: string[] = $state([]);
  let removing: string[] = $state([]);

  const { standings, paused, entry_open } = $derived(tournament);
  const isWaiting = $derived(tournament.status === 'waiting');
  const statuses = $derived(new Map(standings.map(({ user_id, status }) => [user_id, status])));
  const outside = $derived(
    (members.value ?? []).filter(({ user_id }) =>
      statuses.has(user_id) ? statuses.get(user_id) !== 'active' : entry_open,
    ),
  );
  const online = $derived(
    outside.filter(({ online, role }) => online && role !== 'leader').map(({ user_id }) => user_id),
  );
  const mayStart = $derived(standings.filter(({ status }) => status === 'active').length >= 2);
  const ending = $derived(isWaiting ? 'callOff' : 'end');

  async function enterChosen(): Promise<void> {
    if (entering.length > 0) await feed.enter(entering);
    entering = [];
  }

  async function removeChosen(): Promise<void> {
    for (const user of removing) if (statuses.has(user)) await feed.remove(user);
    removing = [];
  }
</script>

{#if isWaiting}
  {#if online.length > 0}
    <button
      class={['button', mayStart ? 'sunny' : 'primary big']}
      disabled={task.busy}
      onclick={() => task.run(() => feed.enter(online))}
    >
      <Icon name="people" />{words.organise.enterOnline(online.length)}
    </button>
  {/if}
  {#if mayStart}
    <button
      class="button primary big"
      disabled={task.busy}
      onclick={() => task.run(() => feed.send('start'))}
    >
      <Icon name="play" />{words.organise.start}
    </button>
  {:else if online.length === 0}
    <p>{words.organise.needsPlayers}</p>
  {/if}
{:else}
  <button
    class={['button', { 'primary big': paused }]}
    data-once
    disabled={task.busy}
    onclick={() => task.run(() => feed.send(paused ? 'resume' : 'pause'))}
  >
    <Icon name={paused ? 'play' : 'pause'} />{paused ? words.organise.resume : words.organise.pause}
  </button>
{/if}
<ErrorNotice error={task.error} />
<div class="button-row">
  {#if outside.length > 0}
    <ActionDialog label={words.organise.choose} confirm={words.organise.enter} send={enterChosen}>
      <PeoplePicker people={outside} offersAll bind:chosen={entering} />
    </ActionDialog>
  {/if}
  {#if standings.length > 0}
    <ActionDialog label={words.organise.remove} isDestructive send={removeChosen}>
      <p>{words.organise.removeNote}</p>
      <PeoplePicker people={byName(standings)} bind:chosen={removing} />
    </ActionDialog>
  {/if}
  <ActionDialog label={words.organise[ending]} isDestructive send={() => feed.send('end')}>
    <p>{words.organise[`${ending}Note`]}</p>
  </ActionDialog>
</div>

<style>
  .button-row > :global(.button) {
    flex: 1;
    padding-inline: 6px;
    font-size: 0.9rem;
    overflow-wrap: normal;
  }
</style>
