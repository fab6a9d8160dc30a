<!-- The operator's own text, which is shown as it was typed. -->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';

  const latest = new Resource(() => site.refresh());

  const { privacy_notice, legal_line } = $derived(site.settings);
</script>

<Page title={t.site.privacy}>
  {#if privacy_notice || latest.value}
    <div class="card stack">
      <p dir="auto">{privacy_notice || t.site.noPrivacyNotice}</p>
      {#if legal_line}<p class="soft" dir="auto">{legal_line}</p>{/if}
      <a class="button" href="/parents">{t.parents.forParents}</a>
    </div>
  {:else}
    <LoadStatus error={latest.error} retry={() => latest.retry()} />
  {/if}
</Page>

<style>
  p {
    white-space: pre-wrap;
  }
</style>
