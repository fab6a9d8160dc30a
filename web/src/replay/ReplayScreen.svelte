<script lang="ts">
  import { api } from '../api/client';
  import { answerOf } from '../api/error';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { Resource } from '../app/tasks.svelte';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import Page from '../ui/Page.svelte';
  import Waiting from '../ui/Waiting.svelte';
  import { loadReplay } from './frames';
  import Viewer from './Viewer.svelte';

  let { id }: { id: string } = $props();

  const found = new Resource(async () => {
    const match = await answerOf(api.GET('/api/v1/matches/{id}', { params: { path: { id } } }));
    if (!match.result || !match.view) return null;
    const [game, replay] = await Promise.all([loadGame(match.game), loadReplay(id, false)]);
    return { match, game, replay };
  });

  // The table shows a match that is still live, and explains one that never began.
  $effect(() => {
    if (found.value === null) router.replace(matchPath(id));
  });
</script>

{#if found.value}
  <Viewer {...found.value} />
{:else}
  <Page title={t.result.replay}>
    <Waiting error={found.error} missing={t.table.missing} retry={() => found.retry()} />
  </Page>
{/if}
