<script lang="ts">
  import { Resource } from '../app/async-state.svelte';
  import { gamePath } from '../app/routes';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';

  let { gameId, guide }: { gameId: string; guide: 'help' | 'tutorial' } = $props();

  const game = new Resource(() => loadGame(gameId));
</script>

{#if game.value?.Tutorial && guide === 'tutorial'}
  <game.value.Tutorial />
{:else}
  <Page title={t.home[game.value ? 'help' : guide]}>
    {#if game.value}
      <div class="card"><game.value.Help /></div>
      {#if game.value.Tutorial}
        <a class="button primary big" href={gamePath(gameId, 'tutorial')}>{t.home.tutorial}</a>
      {:else}
        <a class="button primary big" href={gamePath(gameId, 'new')}>{t.newMatch.title}</a>
      {/if}
    {:else}
      <LoadStatus error={game.error} retry={() => game.retry()} />
    {/if}
  </Page>
{/if}
