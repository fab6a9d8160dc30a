<!-- For a winner: the owl cheers in a burst of sun, under a shower of leaves. -->
<script lang="ts">
  import Owl from '../ui/Owl.svelte';
  import Confetti from './Confetti.svelte';

  let { size = 104 }: { size?: number } = $props();
</script>

<div class="sun"><Owl mood="happy" {size} /></div>
<Confetti />

<style>
  .sun {
    position: relative;
    isolation: isolate;
  }

  .sun::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: -16px -80px;
    background: repeating-conic-gradient(var(--amber) 0 12deg, transparent 0 24deg);
    mask: radial-gradient(closest-side, #000 35%, transparent);
  }
</style>
