<!-- A screen whose code and words are fetched when it is opened. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from 'svelte';
  import { site } from '../api/site.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { importOnDemand } from '../app/on-demand';
  import { router } from '../app/router.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();

  const code = new Resource(() => importOnDemand(router.path, load));
  const Screen = $derived(code.value?.default);
</script>

{#if Screen}
  <Screen {...props} />
{:else}
  <Page title={site.name}><LoadStatus error={code.error} retry={() => code.retry()} /></Page>
{/if}
