<script lang="ts">
  import { Resource } from '../app/async-state.svelte';
  import { importOnDemand } from '../app/on-demand';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import Lessons from '../lessons/Lessons.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import NotFound from './NotFound.svelte';

  let { gameId }: { gameId: string } = $props();

  const loaded = new Resource(async () => {
    const game = await loadGame(gameId);
    const code = game.loadCourse && (await importOnDemand(`${gameId}-course`, game.loadCourse));
    return { game, course: code?.course };
  });
</script>

{#if loaded.value?.course}
  <Lessons {gameId} game={loaded.value.game} course={loaded.value.course} />
{:else if loaded.value}
  <NotFound />
{:else}
  <Page title={t.home.tutorial}>
    <LoadStatus error={loaded.error} retry={() => loaded.retry()} />
  </Page>
{/if}
