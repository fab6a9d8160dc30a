<script lang="ts">
  import { gamePath } from '../app/routes';
  import { Resource } from '../app/tasks.svelte';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import Page from '../ui/Page.svelte';
  import Waiting from '../ui/Waiting.svelte';

  let { gameId, guide }: { gameId: string; guide: 'help' | 'tutorial' } = $props();

  const game = new Resource(() => loadGame(gameId));
</script>

{#if game.value && guide === 'tutorial'}
  <game.value.Tutorial />
{:else}
  <Page title={t.home[guide]}>
    {#if game.value}
      <div class="card"><game.value.Help /></div>
      <a class="button primary big" href={gamePath(gameId, 'tutorial')}>{t.home.tutorial}</a>
    {:else}
      <Waiting error={game.error} retry={() => game.retry()} />
    {/if}
  </Page>
{/if}
