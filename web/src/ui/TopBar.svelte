<script lang="ts">
  import type { Snippet } from 'svelte';
  import { router } from '../app/router.svelte';
  import { t } from '../i18n/index.svelte';
  import { takeFocus } from './focus';
  import Icon from './Icon.svelte';
  import MuteButton from './MuteButton.svelte';

  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{title} · {t.app.name}</title></svelte:head>

<header>
  <button class="button round" aria-label={t.common.back} onclick={() => router.back()}>
    <Icon name="back" />
  </button>
  <h1 class="one-line" tabindex="-1" {@attach takeFocus}>
    {title}
  </h1>
  <MuteButton />
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  h1 {
    flex: 1;
    padding-inline-start: 4px;
    font-size: min(1.35rem, 6vw);
    line-height: 1.5;
  }
</style>
