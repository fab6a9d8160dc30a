<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { GameRecord, MatchSummary } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { accountPath } from '../app/routes';
  import trophy from '../art/trophy.svg';
  import { t } from '../i18n/index.svelte';
  import BlockedPlayers from '../meeting/BlockedPlayers.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import RecordCard from '../widgets/RecordCard.svelte';
  import AccountCard from './AccountCard.svelte';

  const history = new Resource(loadHistory, () => session.userId);

  async function loadHistory(): Promise<{ records: GameRecord[]; matches: MatchSummary[] } | null> {
    if (!session.user) return null;
    const query = { status: 'finished', limit: 50 };
    const [records, matches] = await Promise.all([
      bodyOf(api.GET('/api/v1/me/records')),
      bodyOf(api.GET('/api/v1/me/matches', { params: { query } })),
    ]);
    // The most played first, so that a new result is not hidden below games that were never tried.
    const played = ({ win, lose, draw }: GameRecord): number => win + lose + draw;
    const byPlay = records.items.toSorted((one, other) => played(other) - played(one));
    return { records: byPlay, matches: matches.items };
  }
</script>

<Page title={t.record.title}>
  {#if session.user}
    <AccountCard user={session.user} />
    {#if history.value}
      {#each history.value.records as record (record.game)}
        <RecordCard {record} />
      {/each}
      <MatchList title={t.record.recent} matches={history.value.matches} atFirst={8} />
      <BlockedPlayers />
    {:else}
      <LoadStatus error={history.error} retry={() => history.retry()} />
    {/if}
  {:else}
    <div class="card stack centred">
      <img src={trophy} alt="" width="96" height="96" />
      <p>{t.record.signedOut}</p>
      <a class="button primary" href={accountPath('sign-in', '/record')}>{t.account['sign-in']}</a>
    </div>
  {/if}
</Page>
