<!-- The operator's banner. Once it is hidden, it stays away until its text changes. -->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import { stored } from '../device/storage';
  import { t } from '../i18n/index.svelte';
  import Icon from './Icon.svelte';

  const lastHidden = stored<string>('hidden-announcement');
  let hidden = $state(lastHidden.read());

  const text = $derived(site.settings.banner);

  function hide(): void {
    hidden = text;
    lastHidden.write(text);
  }
</script>

{#if text && text !== hidden}
  <section aria-label={t.site.announcement}>
    <p dir="auto">{text}</p>
    <button class="icon-button" aria-label={t.site.hideAnnouncement} onclick={hide}>
      <Icon name="close" size={18} />
    </button>
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: start;
    padding-inline-start: 12px;
    border: 2px solid var(--amber-edge);
    border-radius: 14px;
    background: var(--chosen);
  }

  p {
    flex: 1;
    align-self: center;
    padding-block: 6px;
    font-size: 0.95rem;
    white-space: pre-line;
  }
</style>
