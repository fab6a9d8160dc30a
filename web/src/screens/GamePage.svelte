<!-- A screen that a game brings for itself, such as an album. -->
<script lang="ts">
  import { Resource } from '../app/async-state.svelte';
  import { findGame, loadGame } from '../games/registry';
  import { lookUp } from '../i18n/look-up';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import NotFound from './NotFound.svelte';

  let { gameId, name }: { gameId: string; name: string } = $props();

  const game = new Resource(() => loadGame(gameId));

  const link = $derived(
    findGame(gameId)
      ?.pages?.()
      .find((page) => page.name === name),
  );
  const Content = $derived(lookUp(game.value?.pages ?? {}, name));
</script>

{#if link}
  <Page title={link.title}>
    {#if Content}<Content />{:else}<LoadStatus error={game.error} retry={() => game.retry()} />{/if}
  </Page>
{:else}
  <NotFound />
{/if}
