<!-- The picture of a rule that is about a button, and not about the board. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';

  let { names }: { names: IconName[] } = $props();
</script>

<div>
  {#each names as name (name)}<Icon {name} size={32} />{/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    height: 64px;
    border-radius: 12px;
    background: var(--inset);
    color: var(--accent-ink);
  }
</style>
