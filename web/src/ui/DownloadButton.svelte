<!-- Saves a file that needs the player's token, which a plain link could not send. -->
<script lang="ts">
  import { Task } from '../app/async-state.svelte';
  import ErrorNotice from './ErrorNotice.svelte';
  import Icon from './Icon.svelte';

  /** Safari reads the file some time after the click. */
  const KEEP_FILE_MS = 60_000;

  interface Props {
    label: string;
    fileName: string;
    /** A blob keeps every byte; text would lose the mark that tells a spreadsheet the encoding. */
    load: () => Promise<Blob>;
  }

  let { label, fileName, load }: Props = $props();

  const saving = new Task();

  async function save(): Promise<void> {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await load());
    link.download = fileName;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
  }
</script>

<button class="button" aria-busy={saving.busy} onclick={() => saving.run(save)}>
  <Icon name={saving.busy ? 'hourglass' : 'download'} size={20} />{label}
</button>
<ErrorNotice error={saving.error} />
