<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  let { icon, id, children }: { icon?: IconName; id?: string; children: Snippet } = $props();
</script>

<p {id} role="alert"><Icon name={icon ?? 'alert'} /><span>{@render children()}</span></p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 12px;
    border-radius: 14px;
    background: var(--danger-paper);
    color: var(--danger-ink);
    font-size: 0.95rem;
    font-weight: 500;
    text-align: start;
  }
</style>
