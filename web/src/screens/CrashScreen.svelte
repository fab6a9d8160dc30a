<!-- It uses as little of the app as it can, because any part may be what crashed. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { takeFocus } from '../ui/focus';
  import Owl from '../ui/Owl.svelte';
</script>

<main class="card stack centred failure">
  <Owl mood="sad" />
  <h1 tabindex="-1" {@attach takeFocus}>{t.app.crashTitle}</h1>
  <p role="alert">{t.app.crash}</p>
  <button class="button primary big" onclick={() => location.reload()}>{t.app.reload}</button>
  <!-- An installed app has no address bar, and this address may crash every time. -->
  <a href="/">{t.common.home}</a>
</main>
