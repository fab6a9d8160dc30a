<!-- Three stars, of which `count` are earned. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { MOST_STARS } from '../progress/stars';
  import Icon from './Icon.svelte';

  let { count, size = 16 }: { count: number; size?: number } = $props();
</script>

<span class="stars" role="img" aria-label={t.common.stars(count, MOST_STARS)}>
  {#each { length: MOST_STARS }, index}
    <span class={{ earned: index < count }}><Icon name="star" {size} /></span>
  {/each}
</span>

<style>
  .stars {
    display: inline-flex;
    color: var(--soft-ink);
  }

  .stars span {
    display: grid;
    opacity: 0.45;
  }

  .stars .earned {
    color: var(--amber-edge);
    opacity: 1;
  }

  .earned :global(svg) {
    fill: var(--amber);
  }
</style>
