<!-- A quiet button under a form's choices, for further ones that few players want. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { onclick, children }: { onclick: () => void; children: Snippet } = $props();
</script>

<button {onclick}>{@render children()}</button>

<style>
  button {
    justify-self: end;
    min-height: 44px;
    margin-block: -8px -14px;
    padding-inline: 8px;
    color: var(--soft-ink);
    font-size: 0.88rem;
    text-decoration: underline;
  }
</style>
