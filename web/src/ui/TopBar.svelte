<script lang="ts">
  import type { Snippet } from 'svelte';
  import { site } from '../api/site.svelte';
  import { router } from '../app/router.svelte';
  import { t } from '../i18n/index.svelte';
  import { takeFocus } from './focus';
  import Icon from './Icon.svelte';
  import MuteButton from './MuteButton.svelte';

  interface Props {
    title: string;
    note?: string;
    /** Stands the buttons in a column without the title, for a screen that is too low for a bar. */
    upright?: boolean;
    children?: Snippet;
  }

  let { title, note, upright = false, children }: Props = $props();
</script>

<svelte:head><title>{title} · {site.name}</title></svelte:head>

<header class={{ upright }}>
  <button class="button round" aria-label={t.common.back} onclick={() => router.back()}>
    <Icon name="back" />
  </button>
  <div class={{ 'visually-hidden': upright }}>
    <h1 class={['one-line', { 'above-note': note }]} tabindex="-1" {@attach takeFocus}>{title}</h1>
    {#if note}<p class="one-line soft">{note}</p>{/if}
  </div>
  <MuteButton />
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .upright {
    flex-direction: column;
  }

  div {
    flex: 1;
    min-width: 0;
    padding-inline-start: 4px;
  }

  h1 {
    font-size: min(1.35rem, 6vw);
    line-height: 1.5;
  }

  .above-note {
    line-height: 1.25;
  }

  p {
    font-size: 0.8rem;
    line-height: 1.25;
  }
</style>
