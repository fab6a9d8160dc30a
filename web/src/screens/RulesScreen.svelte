<script lang="ts">
  import { Resource } from '../app/async-state.svelte';
  import { gamePath } from '../app/routes';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';

  let { gameId }: { gameId: string } = $props();

  const game = new Resource(() => loadGame(gameId));
</script>

<Page title={t.home.help}>
  {#if game.value}
    <div class="card"><game.value.Help /></div>
    {#if game.value.loadCourse}
      <a class="button primary big" href={gamePath(gameId, 'tutorial')}>{t.home.tutorial}</a>
    {/if}
    <a class="button" href={gamePath(gameId, 'new')}>{t.newMatch.title}</a>
  {:else}
    <LoadStatus error={game.error} retry={() => game.retry()} />
  {/if}
</Page>
