<!-- Saves a game of Gomoku for other programs. The device writes the file, so it works offline. -->
<script lang="ts">
  import { loadEngine } from '../engine';
  import type { GomokuRecord, RecordFormat } from '../engine/calls';
  import DownloadButton from '../ui/DownloadButton.svelte';
  import { words } from './words';

  /** A browser may add an ending of its own to a file whose type it knows. */
  const TYPES: Record<RecordFormat, string> = {
    sgf: 'application/x-go-sgf',
    psq: 'application/octet-stream',
  };

  let { record, name }: { record: GomokuRecord; name: string } = $props();

  async function write(format: RecordFormat): Promise<Blob> {
    const { text } = (await loadEngine()).call('write_record', { ...record, format });
    return new Blob([text], { type: TYPES[format] });
  }
</script>

{#each ['sgf', 'psq'] as const as format (format)}
  <DownloadButton
    label={words.saveAs(format.toUpperCase())}
    fileName="{name}.{format}"
    load={() => write(format)}
  />
{/each}
