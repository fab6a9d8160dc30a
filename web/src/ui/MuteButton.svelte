<script lang="ts">
  import { settings } from '../device/settings.svelte';
  import { t } from '../i18n/index.svelte';
  import Icon from './Icon.svelte';
</script>

<button
  class="button round"
  aria-label={t.options.mute}
  aria-pressed={settings.muted}
  onclick={() => (settings.muted = !settings.muted)}
>
  <Icon name={settings.muted ? 'muted' : 'sound'} />
</button>
