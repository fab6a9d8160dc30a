<script lang="ts">
  import { settings } from '../device/settings.svelte';
  import { language, t } from '../i18n/index.svelte';
</script>

<button
  class="button round"
  onclick={() => (settings.language = language() === 'en' ? 'zh' : 'en')}
>
  {t.app.otherLanguage}
</button>

<style>
  button {
    font-size: 0.85rem;
  }
</style>
