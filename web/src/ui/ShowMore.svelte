<!-- The button under a list that has another page. -->
<script lang="ts">
  import type { MorePages } from '../app/paged-resource.svelte';
  import { t } from '../i18n/index.svelte';
  import ErrorNotice from './ErrorNotice.svelte';

  let { pages }: { pages: MorePages } = $props();
</script>

<ErrorNotice error={pages.loadingMore.error} />
{#if pages.hasMore}
  <button class="button" onclick={() => pages.loadMore()}>{t.common.more}</button>
{/if}
