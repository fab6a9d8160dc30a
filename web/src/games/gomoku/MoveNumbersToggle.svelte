<script lang="ts">
  import TopBarToggle from '../../ui/TopBarToggle.svelte';
  import { moveNumbers } from './move-numbers';
  import { words } from './words';
</script>

<TopBarToggle label={words.board.numbers} setting={moveNumbers}>
  <circle cx="12" cy="12" r="10.5" />
  <path d="M6.8 9.8l2-1.5v7.4M12.5 10a2.3 2.3 0 1 1 4 1.8l-4 3.9h4.6" />
</TopBarToggle>
