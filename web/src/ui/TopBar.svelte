<script lang="ts">
  import type { Snippet } from 'svelte';
  import { router } from '../app/router.svelte';
  import { t } from '../i18n/index.svelte';
  import { takeFocus } from './focus';
  import Icon from './Icon.svelte';
  import MuteButton from './MuteButton.svelte';

  let { title, note, children }: { title: string; note?: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<header>
  <button class="button round" aria-label={t.common.back} onclick={() => router.back()}>
    <Icon name="back" />
  </button>
  <div>
    <h1 class="one-line" tabindex="-1" {@attach takeFocus}>{title}</h1>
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

  div {
    flex: 1;
    min-width: 0;
    padding-inline-start: 4px;
  }

  h1 {
    font-size: min(1.35rem, 6vw);
    line-height: 1.5;
  }

  h1:has(+ p) {
    line-height: 1.25;
  }

  p {
    font-size: 0.8rem;
    line-height: 1.25;
  }
</style>
