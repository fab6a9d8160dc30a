<script lang="ts">
  import { ApiError } from '../api/error';
  import { t } from '../i18n/index.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
</script>

<Page title={t.app.notFoundTitle}>
  <LoadStatus error={new ApiError({ code: 'not_found' })} missing={t.app.notFound} />
</Page>
