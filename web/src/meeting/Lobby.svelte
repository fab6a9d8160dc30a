<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { socket } from '../api/socket.svelte';
  import type { LobbyPage } from '../api/types';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { gamePath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import GamePicker from '../widgets/GamePicker.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import { offeredEntries } from '../widgets/offered-entries';
  import { ChosenGame } from './chosen-game.svelte';
  import OpenTables from './OpenTables.svelte';
  import { words } from './words';

  const REFRESH_MS = 5_000;

  const game = new ChosenGame(() => '');
  const waiting = new PagedResource(listWaiting, () => game.id);
  const live = new PagedResource(
    (cursor) => list('playing,paused', cursor),
    () => game.id,
  );
  waiting.refreshEvery(REFRESH_MS);
  live.refreshEvery(REFRESH_MS);

  function list(status: string, cursor?: string): Promise<LobbyPage> {
    const query = { status, cursor, game: game.id || undefined };
    return bodyOf(api.GET('/api/v1/lobby', { params: { query } }));
  }

  /** A host who is offline would not hear that the game has started. */
  async function listWaiting(cursor?: string): Promise<LobbyPage> {
    const page = await list('waiting', cursor);
    return { ...page, items: page.items.filter(({ host_online }) => host_online) };
  }

  function retry(): void {
    waiting.retry();
    live.retry();
  }

  // Having a socket changes the count of those online, and shows this player's own tables.
  $effect(() => {
    if (socket.state === 'open') untrack(() => waiting.retry());
  });
</script>

<Page title={t.lobby.title} note={waiting.value && words.lobby.online(waiting.value.online)}>
  <GamePicker all={words.lobby.all} bind:value={game.id} />
  {#if waiting.value && live.value}
    <OpenTables tables={waiting.value.items} pages={waiting} />
    <MatchList
      title={words.lobby.live}
      empty={words.lobby.noneLive}
      matches={live.value.items}
      pages={live}
      atFirst={5}
    />
  {:else}
    <LoadStatus error={waiting.error ?? live.error} {retry} />
  {/if}
  <section class="card stack" aria-label={words.lobby.open}>
    <h2>{words.lobby.open}</h2>
    <div class="games">
      {#each offeredEntries().filter(({ id }) => !game.id || id === game.id) as entry (entry.id)}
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
