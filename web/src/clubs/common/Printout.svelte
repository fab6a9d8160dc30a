<!-- The part of a screen that goes on paper. It must be a child of the page, and is dark on white. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  onMount(() => {
    document.documentElement.classList.add('has-printout');
    return () => document.documentElement.classList.remove('has-printout');
  });
</script>

<div class="printout">{@render children()}</div>

<style>
  div {
    --ink: #43281a;
    --soft-ink: #6d5138;
    --accent-ink: #1f6b30;
    color: var(--ink);
  }

  @media print {
    :global(:root.has-printout) {
      background: #fff;
      color-scheme: light;
    }

    :global(.has-printout body > :not(main)),
    :global(.has-printout main > :not(.printout)) {
      display: none;
    }

    :global(:root.has-printout body main) {
      display: block;
      max-width: none;
      padding: 0;
    }
  }
</style>
