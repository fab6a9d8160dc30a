<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { LeaderboardPage } from '../api/types';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { gamePath, playerPath } from '../app/routes';
  import trophy from '../art/trophy.svg';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import ShowMore from '../ui/ShowMore.svelte';
  import GamePicker from '../widgets/GamePicker.svelte';
  import { ChosenGame } from './chosen-game.svelte';
  import { words } from './words';

  const game = new ChosenGame();
  const board = new PagedResource(load, () => game.id);

  function load(cursor?: string): Promise<LeaderboardPage> {
    const params = { path: { game: game.id }, query: { cursor, established: true } };
    return bodyOf(api.GET('/api/v1/leaderboards/{game}', { params }));
  }
</script>

<Page title={t.home.leaderboard}>
  <GamePicker bind:value={game.id} />
  {#if board.value}
    {const { items, me, matches_needed } = $derived(board.value)}
    <div class="card stack">
      <p class="mine">
        <img src={trophy} alt="" width="44" height="44" />
        {#if me}
          {words.leaderboard.mine(me.rank, me.rating)}
        {:else if session.user?.guest}
          {words.queue.guest}
        {:else if matches_needed}
          {words.leaderboard.needed(matches_needed)}
        {:else}
          {words.leaderboard[items.length > 0 ? 'unranked' : 'empty']}
        {/if}
      </p>
      <a class="button sunny" href={gamePath(game.id, 'queue')}>{t.home.findOpponent}</a>
    </div>
    {#if items.length > 0}
      <div class="card stack">
        <table>
          <thead class="soft">
            <tr>
              <th>{words.leaderboard.rank}</th>
              <th class="player">{words.leaderboard.player}</th>
              <th>{words.leaderboard.games}</th>
              <th>{t.record.rating}</th>
            </tr>
          </thead>
          <tbody>
            <!-- By place: a rating that moves between two pages may bring a player twice. -->
            {#each items as { user_id, nickname, avatar, rank, rating, matches }, place (place)}
              <tr aria-current={user_id === session.userId}>
                <td>{rank}</td>
                <td class="player">
                  <a href="{playerPath(user_id)}?game={game.id}">
                    <Avatar player={{ user_id, avatar }} size={30} /><bdi class="one-line">
                      {nickname}
                    </bdi>
                  </a>
                </td>
                <td class="soft">{matches}</td>
                <td><strong>{rating}</strong></td>
              </tr>
            {/each}
          </tbody>
        </table>
        <ShowMore pages={board} />
      </div>
    {/if}
  {:else}
    <LoadStatus error={board.error} retry={() => board.retry()} />
  {/if}
</Page>

<style>
  .mine,
  td a {
    display: flex;
    align-items: center;
    gap: 8px;
    font-weight: 600;
  }

  table {
    border-collapse: collapse;
    text-align: center;
    white-space: nowrap;
  }

  th {
    padding: 0 4px 4px;
    font-weight: 500;
  }

  tbody tr {
    border-top: 2px dotted var(--edge);
  }

  [aria-current='true'] {
    background: var(--chosen);
  }

  /* Takes the room that the numbers leave, and no more. */
  .player {
    width: 100%;
    max-width: 0;
    text-align: start;
  }

  td a {
    min-height: 44px;
    color: inherit;
    text-decoration: none;
  }
</style>
