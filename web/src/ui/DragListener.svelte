<!-- Keeps a drag informed wherever in the window the pointer goes. -->
<script lang="ts" generics="Item">
  import type { Drag } from './drag.svelte';

  let { drag }: { drag: Drag<Item> } = $props();
</script>

<svelte:window
  onpointermove={(event) => drag.move(event)}
  onpointerup={(event) => drag.release(event)}
  onpointercancel={(event) => drag.release(event)}
/>
