<script lang="ts">
  import BarSwitch from '../../ui/BarSwitch.svelte';
  import { numbering } from './numbering';
  import { words } from './words';
</script>

<BarSwitch label={words.board.numbers} setting={numbering}>
  <circle cx="12" cy="12" r="10.5" />
  <path d="M6.8 9.8l2-1.5v7.4M12.5 10a2.3 2.3 0 1 1 4 1.8l-4 3.9h4.6" />
</BarSwitch>
