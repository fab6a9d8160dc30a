<script lang="ts">
  import { ApiError } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import { gameName, loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { offeredGames } from '../local/offered-games';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import NewMatchForm from './NewMatchForm.svelte';

  let { gameId }: { gameId: string } = $props();

  const offered = new Resource(async () => {
    const [game, catalogue] = await Promise.all([loadGame(gameId), offeredGames()]);
    const info = catalogue.find(({ id }) => id === gameId);
    if (!info) throw new ApiError({ code: 'not_found' });
    return { game, info };
  });
</script>

<Page title={offered.value ? gameName(gameId) : t.newMatch.title}>
  {#if offered.value}
    <NewMatchForm {...offered.value} />
  {:else}
    <LoadStatus error={offered.error} retry={() => offered.retry()} />
  {/if}
</Page>
