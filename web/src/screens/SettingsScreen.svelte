<script lang="ts">
  import { session } from '../api/session.svelte';
  import { installer } from '../app/install.svelte';
  import { t } from '../i18n/index.svelte';
  import Readiness from '../offline/Readiness.svelte';
  import Page from '../ui/Page.svelte';
  import SettingsForm from '../ui/SettingsForm.svelte';
</script>

<Page title={t.options.title}>
  <div class="card"><SettingsForm /></div>
  {#if session.user && !session.user.pupil}<a class="button" href="/notifications">
      {t.options.notifications}
    </a>{/if}
  {#if installer.available}
    <button class="button sunny" onclick={() => installer.install()}>{t.options.install}</button>
  {/if}
  <Readiness />
</Page>
