<!-- A scrolling screen: one column of cards under a bar. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { network } from '../api/network.svelte';
  import { t } from '../i18n/index.svelte';
  import Announcement from './Announcement.svelte';
  import Notice from './Notice.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    /** Without a title, the screen brings a heading of its own. */
    title?: string;
    note?: string;
    /** Takes the width of a teacher's laptop. */
    isWide?: boolean;
    children: Snippet;
  }

  let { title, note, isWide = false, children }: Props = $props();

  onMount(() => scrollTo(0, 0));
</script>

<main class={['stack', { wide: isWide }]}>
  {#if title}<TopBar {title} {note} />{/if}
  {#if !network.reachable}<Notice icon="offline">{t.app.offline}</Notice>{/if}
  {#if title}<Announcement />{/if}
  {@render children()}
</main>

<style>
  main {
    gap: 14px;
    max-width: 520px;
    margin-inline: auto;
    padding: max(8px, env(safe-area-inset-top)) 12px max(24px, env(safe-area-inset-bottom));
  }

  .wide {
    max-width: 1240px;
  }
</style>
