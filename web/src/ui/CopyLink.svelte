<!-- A link in a box, with buttons that copy and share it. -->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import { t } from '../i18n/index.svelte';
  import CopyBox from './CopyBox.svelte';
  import Icon from './Icon.svelte';

  let { label, link }: { label: string; link: string } = $props();

  const isLocalOnly = $derived(/^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(link));

  function share(): void {
    // It rejects when the player closes the share sheet, which is no failure.
    // eslint-disable-next-line compatibility/script -- The button shows only where this exists.
    navigator.share({ title: site.name, url: link }).catch(() => undefined);
  }
</script>

<CopyBox {label} text={link} copyLabel={t.waiting.copy}>
  {#if 'share' in navigator}
    <button class="button sunny" onclick={share}><Icon name="share" />{t.waiting.share}</button>
  {/if}
</CopyBox>
{#if isLocalOnly}<p class="soft">{t.waiting.localOnly}</p>{/if}
