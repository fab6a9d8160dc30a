<script lang="ts">
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import { matchTransport } from '../transport';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import ReplayViewer from './ReplayViewer.svelte';

  let { id }: { id: string } = $props();

  const found = new Resource(async () => {
    const match = await matchTransport.look(id);
    if (!match.result || !match.view) return null;
    const [game, replay] = await Promise.all([
      loadGame(match.game),
      matchTransport.replay(id, false),
    ]);
    return { match, game, replay };
  });

  // The table shows a match that is still live, and explains one that never began.
  $effect(() => {
    if (found.value === null) router.replace(matchPath(id));
  });
</script>

{#if found.value}
  <ReplayViewer {...found.value} />
{:else}
  <Page title={t.result.replay}>
    <LoadStatus error={found.error} missing={tableWords.missing} retry={() => found.retry()} />
  </Page>
{/if}
