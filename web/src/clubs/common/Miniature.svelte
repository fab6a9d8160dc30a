<!-- Draws its content `width` pixels wide, and scales that to the room that there is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { makeInert } from '../../ui/inert';

  let { width, children }: { width: number; children: Snippet } = $props();

  let room = $state(0);
  let height = $state(0);

  const scale = $derived(room / width);
</script>

<div class="room" style:height="{height * scale}px" bind:clientWidth={room} {@attach makeInert}>
  <div
    class="content"
    style:width="{width}px"
    style:transform="scale({scale})"
    bind:offsetHeight={height}
  >
    {@render children()}
  </div>
</div>

<style>
  .room {
    position: relative;
    overflow: hidden;
  }

  .content {
    position: absolute;
    padding: 4px 4px 8px;
    transform-origin: 0 0;
  }
</style>
