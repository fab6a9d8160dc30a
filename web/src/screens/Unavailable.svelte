<!-- Takes the place of a screen that child mode or the site's settings have closed. -->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import { t } from '../i18n/index.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';

  let { reason }: { reason: 'child_mode' | 'pupil' | 'time_is_up' | 'game_not_offered' } = $props();
</script>

<Page title={site.name}>
  <div class="card stack centred">
    <Owl mood="asleep" />
    <p role="alert">{t.errors.reasons[reason]}</p>
    <a class="button primary" href="/" data-replace>{t.common.home}</a>
  </div>
</Page>
