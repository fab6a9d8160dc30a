<!-- The player's tournaments, or those of one club. It takes no room while there are none. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { tournamentPath } from '../app/routes';
  import { gameIcon } from '../games/registry';
  import { reloadOnNews } from '../notifications/reload-on-news.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import ShowMore from '../ui/ShowMore.svelte';
  import { stageText, termsText } from './status-text';
  import { words } from './words';

  const REFRESH_MS = 20_000;

  let { club }: { club?: string } = $props();

  const list = new PagedResource((cursor) =>
    bodyOf(api.GET('/api/v1/me/tournaments', { params: { query: { club, cursor, limit: 4 } } })),
  );
  reloadOnNews(list);
  list.refreshEvery(REFRESH_MS);
</script>

{#if list.value?.items.length}
  <section class="card list-card">
    <h2>{words.list}</h2>
    <ul>
      {#each list.value.items as tournament (tournament.id)}
        <li>
          <a class="row" href={tournamentPath(tournament.id)}>
            <img src={gameIcon(tournament.game)} alt="" width="36" height="36" />
            <span class="what">
              <bdi class="one-line">{tournament.name}</bdi>
              <span class="one-line soft">{termsText(tournament)}</span>
            </span>
            <span class={['state', { good: tournament.status !== 'finished' }]}>
              {stageText(tournament)}
            </span>
            <Icon name="forward" size={16} />
          </a>
        </li>
      {/each}
    </ul>
    <ShowMore pages={list} />
  </section>
{:else if !list.value}
  <ErrorNotice error={list.error} />
{/if}
