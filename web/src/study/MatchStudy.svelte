<script lang="ts">
  import { Resource } from '../app/async-state.svelte';
  import { tableWords } from '../i18n/table-words';
  import { words } from '../replay/words';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import { loadFinished } from './finished-match';
  import StudyTable from './StudyTable.svelte';

  let { id }: { id: string } = $props();

  const found = new Resource(() => loadFinished(id));
</script>

{#if found.value}
  <StudyTable {...found.value} />
{:else}
  <Page title={words.study}>
    <LoadStatus error={found.error} missing={tableWords.missing} retry={() => found.retry()} />
  </Page>
{/if}
