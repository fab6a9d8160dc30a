<script lang="ts">
  import DownloadButton from '../../ui/DownloadButton.svelte';
  import { words } from './words';

  let { name, load }: { name: string; load: () => Promise<Blob> } = $props();
</script>

<DownloadButton label={words.list.csv} fileName="ambush-{name}.csv" {load} />
