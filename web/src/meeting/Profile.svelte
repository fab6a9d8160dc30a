<!-- What anyone may see of a player, one game at a time. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { Page as ListPage } from '../api/pages';
  import { session } from '../api/session.svelte';
  import type { MatchSummary, RatingChange } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { FriendList } from '../friends/friend-list.svelte';
  import Friendship from '../friends/Friendship.svelte';
  import { languageTag, t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import GamePicker from '../widgets/GamePicker.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import RecordCard from '../widgets/RecordCard.svelte';
  import { mostPlayedFirst } from '../widgets/records';
  import BlockAndReport from './BlockAndReport.svelte';
  import { ChosenGame } from './chosen-game.svelte';
  import { findPlayer } from './players';
  import RatingChart from './RatingChart.svelte';
  import { words } from './words';

  const CHARTED_GAMES = 200;

  let { id }: { id: string } = $props();

  const profile = new Resource(() => findPlayer(id));
  const friends = new FriendList();
  const game = new ChosenGame(() => mostPlayedFirst(profile.value?.records ?? [])[0]?.game);
  const ratings = new Resource(loadRatings, () => profile.value && game.id);
  const matches = new PagedResource(loadMatches, () => profile.value && game.id);

  const months = $derived(
    new Intl.DateTimeFormat(languageTag(), { year: 'numeric', month: 'long' }),
  );

  async function loadRatings(): Promise<RatingChange[]> {
    if (!profile.value) return [];
    const params = { path: { id }, query: { game: game.id, limit: CHARTED_GAMES } };
    return (await bodyOf(api.GET('/api/v1/users/{id}/ratings', { params }))).items;
  }

  async function loadMatches(cursor?: string): Promise<ListPage<MatchSummary>> {
    if (!profile.value) return { items: [] };
    const params = { path: { id }, query: { game: game.id, cursor } };
    const { items, next } = await bodyOf(api.GET('/api/v1/users/{id}/matches', { params }));
    return { items: items.map(fromTheirSeat), next };
  }

  function retry(): void {
    ratings.retry();
    matches.retry();
  }

  /** So that "Won" means that this player won, whoever is reading. */
  function fromTheirSeat(match: MatchSummary): MatchSummary {
    const you = match.seats.findIndex(({ user_id }) => user_id === id);
    return { ...match, you, your_turn: false };
  }
</script>

<Page title={words.profile.title}>
  {#if profile.value}
    {const { nickname, guest, created_at, records, avatar } = $derived(profile.value)}
    {const record = $derived(records.find((record) => record.game === game.id))}
    <div class="card stack">
      <div class="who">
        <Avatar player={{ user_id: id, avatar }} size={52} />
        <div>
          <h2><bdi>{nickname}</bdi></h2>
          <p class="soft">
            {guest ? t.account.guest : words.profile.since(months.format(Date.parse(created_at)))}
          </p>
        </div>
      </div>
      {#if session.userId !== id}<Friendship userId={id} name={nickname} {friends} />{/if}
    </div>
    <GamePicker bind:value={game.id} />
    {#if record}<RecordCard {record} showsTotals={false} />{/if}
    {#if ratings.value && matches.value}
      {#if ratings.value.length > 0}<RatingChart changes={ratings.value} />{/if}
      <MatchList
        title={words.profile.matches}
        matches={matches.value.items}
        pages={matches}
        atFirst={8}
      />
    {:else}
      <LoadStatus error={ratings.error ?? matches.error} {retry} />
    {/if}
    {#if session.userId !== id}
      <div class="card stack"><BlockAndReport userId={id} onblocked={() => friends.retry()} /></div>
    {/if}
  {:else}
    <LoadStatus
      error={profile.error}
      missing={words.profile.missing}
      retry={() => profile.retry()}
    />
  {/if}
</Page>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 10px;
  }
</style>
