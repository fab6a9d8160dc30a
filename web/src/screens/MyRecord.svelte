<script lang="ts">
  import GuestNote from '../account/GuestNote.svelte';
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { GameRecord } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { accountPath, playerPath } from '../app/routes';
  import trophy from '../art/trophy.svg';
  import { t } from '../i18n/index.svelte';
  import { keptMatches } from '../local/kept-matches.svelte';
  import BlockedPlayers from '../meeting/BlockedPlayers.svelte';
  import ClaimMatches from '../offline/ClaimMatches.svelte';
  import RefusedMatches from '../offline/RefusedMatches.svelte';
  import { finishedOnServer, withFinishedOnDevice } from '../transport/match-lists';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import RecordCard from '../widgets/RecordCard.svelte';
  import { mostPlayedFirst } from '../widgets/records';

  /** A match that the device has just sent changes the record. */
  const version = (): string => `${session.userId} ${keptMatches.lastSentAt}`;
  const records = new Resource(loadRecords, version);
  const finished = new PagedResource(finishedOnServer, version);

  const recent = $derived(withFinishedOnDevice(finished.value?.items));

  async function loadRecords(): Promise<GameRecord[]> {
    if (!session.user) return [];
    const { items } = await bodyOf(api.GET('/api/v1/me/records'));
    // A new result must not be hidden below games that were never tried.
    return mostPlayedFirst(items);
  }

  function retry(): void {
    records.retry();
    finished.retry();
  }
</script>

{#snippet onDevice()}
  {#if recent.length > 0}<MatchList title={t.record.recent} matches={recent} atFirst={8} />{/if}
{/snippet}

<Page title={t.record.title}>
  {#if session.user}
    <GuestNote user={session.user} />
    <ClaimMatches />
    {#if records.value && finished.value}
      {#each records.value as record (record.game)}
        <RecordCard {record} />
      {/each}
      <MatchList title={t.record.recent} matches={recent} pages={finished} atFirst={8} />
      <RefusedMatches />
      {#if !session.user.guest && !session.user.child_mode}
        <a class="button" href={playerPath(session.user.id)}>{t.record.profile}</a>
      {/if}
      <BlockedPlayers />
    {:else}
      {@render onDevice()}
      <LoadStatus error={records.error ?? finished.error} {retry} />
    {/if}
  {:else}
    <div class="card stack centred">
      <img src={trophy} alt="" width="96" height="96" />
      <p>{t.record.signedOut}</p>
      <a class="button primary" href={accountPath('sign-in', '/record')}>{t.account['sign-in']}</a>
    </div>
    {@render onDevice()}
  {/if}
</Page>
