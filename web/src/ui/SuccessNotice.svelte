<!-- Says that something has been done. It is always there, so that a screen reader notices the change. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  let { text }: { text: string } = $props();
</script>

<p role="status" class={{ 'visually-hidden': !text }}>
  {#if text}<Icon name="check" />{text}{/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--accent-ink);
    font-weight: 500;
  }
</style>
