<script lang="ts">
  import TopBarToggle from '../../ui/TopBarToggle.svelte';
  import { cardCounter } from './card-counter';
  import { words } from './words';
</script>

<TopBarToggle label={words.table.counter} setting={cardCounter}>
  <rect x="3.5" y="2" width="17" height="20" rx="3" />
  <path d="M8.5 7.5v9M12 7.5v9M15.5 7.5v9M6.5 14.5l11-5" />
</TopBarToggle>
