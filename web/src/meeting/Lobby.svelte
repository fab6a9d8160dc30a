<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { socket } from '../api/socket.svelte';
  import type { MatchSummary } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { gamePath } from '../app/routes';
  import { GAMES } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import GamePicker from '../widgets/GamePicker.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import { ChosenGame } from './chosen-game.svelte';
  import OpenTables from './OpenTables.svelte';
  import { words } from './words';

  const REFRESH_MS = 5_000;

  const game = new ChosenGame(() => '');
  const lobby = new Resource(
    () => Promise.all([list('waiting'), list('playing,paused')]),
    () => game.id,
  );
  lobby.refreshEvery(REFRESH_MS);

  function list(status: string): Promise<{ items: MatchSummary[]; online: number }> {
    const query = { status, game: game.id || undefined };
    return bodyOf(api.GET('/api/v1/lobby', { params: { query } }));
  }

  // Only those with a socket count as online, and whoever is in the lobby should.
  onMount(() => socket.subscribe({ connected: () => lobby.retry() }));
</script>

<Page title={t.lobby.title} note={lobby.value && words.lobby.online(lobby.value[0].online)}>
  <GamePicker all={words.lobby.all} bind:value={game.id} />
  {#if lobby.value}
    {const [waiting, live] = $derived(lobby.value)}
    <OpenTables tables={waiting.items} />
    <MatchList
      title={words.lobby.live}
      empty={words.lobby.noneLive}
      matches={live.items}
      atFirst={5}
    />
  {:else}
    <LoadStatus error={lobby.error} retry={() => lobby.retry()} />
  {/if}
  <section class="card stack" aria-label={words.lobby.open}>
    <h2>{words.lobby.open}</h2>
    <div class="games">
      {#each GAMES.filter(({ id }) => !game.id || id === game.id) as entry (entry.id)}
        <a class="button sunny" href="{gamePath(entry.id, 'new')}?with=friend&public=true">
          <img src={entry.icon} alt="" width="30" height="30" />{entry.words.name}
        </a>
      {/each}
    </div>
  </section>
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
    gap: 11px 8px;
  }

  .button {
    padding-inline: 6px;
  }
</style>
