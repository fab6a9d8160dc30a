<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import SiteForm from './SiteForm.svelte';

  const settings = new Resource(() => bodyOf(api.GET('/api/v1/admin/site')));
</script>

{#if settings.value}
  <SiteForm loaded={settings.value} />
{:else}
  <LoadStatus error={settings.error} retry={() => settings.retry()} />
{/if}
