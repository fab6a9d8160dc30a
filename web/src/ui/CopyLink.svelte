<!-- A link in a box, with buttons that copy and share it. -->
<script lang="ts">
  import { Flash } from '../app/tasks.svelte';
  import { t } from '../i18n/index.svelte';
  import Icon from './Icon.svelte';

  const COPIED_MS = 3_000;

  let { label, link }: { label: string; link: string } = $props();

  const copying = new Flash<'copied' | 'copyByHand'>();
  let linkBox: HTMLInputElement | undefined = $state();

  const isLocalOnly = $derived(/^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(link));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      copying.show('copied', COPIED_MS);
    } catch {
      // Over plain HTTP there is no clipboard API, but the old command still works.
      linkBox?.select();
      copying.show(document.execCommand('copy') ? 'copied' : 'copyByHand', COPIED_MS);
    }
  }

  function share(): void {
    // It rejects when the player closes the share sheet, which is no failure.
    navigator.share({ title: t.app.name, url: link }).catch(() => undefined);
  }
</script>

<input
  class="text-input"
  readonly
  aria-label={label}
  value={link}
  bind:this={linkBox}
  onfocus={() => linkBox?.select()}
/>
<div class="button-row">
  <button class="button primary" onclick={copy}>
    <Icon name={copying.value === 'copied' ? 'check' : 'copy'} />
    <span aria-live="polite">{t.waiting[copying.value ?? 'copy']}</span>
  </button>
  {#if 'share' in navigator}
    <button class="button sunny" onclick={share}><Icon name="share" />{t.waiting.share}</button>
  {/if}
</div>
{#if isLocalOnly}<p class="soft">{t.waiting.localOnly}</p>{/if}

<style>
  input {
    min-height: 40px;
    padding-block: 4px;
    border-color: transparent;
    font-size: 1rem;
    text-overflow: ellipsis;
  }
</style>
