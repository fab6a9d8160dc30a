<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { Page as ListPage } from '../api/pages';
  import { session } from '../api/session.svelte';
  import type { GameRecord, MatchSummary } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { accountPath } from '../app/routes';
  import trophy from '../art/trophy.svg';
  import { t } from '../i18n/index.svelte';
  import BlockedPlayers from '../meeting/BlockedPlayers.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import RecordCard from '../widgets/RecordCard.svelte';
  import AccountCard from './AccountCard.svelte';

  const records = new Resource(loadRecords, () => session.userId);
  const finished = new PagedResource(loadFinished, () => session.userId);

  async function loadRecords(): Promise<GameRecord[]> {
    if (!session.user) return [];
    const { items } = await bodyOf(api.GET('/api/v1/me/records'));
    // The most played first, so that a new result is not hidden below games that were never tried.
    const played = ({ win, lose, draw }: GameRecord): number => win + lose + draw;
    return items.toSorted((one, other) => played(other) - played(one));
  }

  async function loadFinished(cursor?: string): Promise<ListPage<MatchSummary>> {
    if (!session.user) return { items: [] };
    const query = { status: 'finished', cursor };
    return bodyOf(api.GET('/api/v1/me/matches', { params: { query } }));
  }

  function retry(): void {
    records.retry();
    finished.retry();
  }
</script>

<Page title={t.record.title}>
  {#if session.user}
    <AccountCard user={session.user} />
    {#if records.value && finished.value}
      {#each records.value as record (record.game)}
        <RecordCard {record} />
      {/each}
      <MatchList
        title={t.record.recent}
        matches={finished.value.items}
        pages={finished}
        atFirst={8}
      />
      <BlockedPlayers />
    {:else}
      <LoadStatus error={records.error ?? finished.error} {retry} />
    {/if}
  {:else}
    <div class="card stack centred">
      <img src={trophy} alt="" width="96" height="96" />
      <p>{t.record.signedOut}</p>
      <a class="button primary" href={accountPath('sign-in', '/record')}>{t.account['sign-in']}</a>
    </div>
  {/if}
</Page>
