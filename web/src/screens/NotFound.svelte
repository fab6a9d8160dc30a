<script lang="ts">
  import { ApiError } from '../api/error';
  import { t } from '../i18n/index.svelte';
  import Page from '../ui/Page.svelte';
  import Waiting from '../ui/Waiting.svelte';
</script>

<Page title={t.app.notFoundTitle}>
  <Waiting error={new ApiError({ code: 'not_found' })} missing={t.app.notFound} />
</Page>
