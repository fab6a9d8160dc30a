<!-- An invitation three ways: a QR code, a code to read aloud and a link. -->
<script lang="ts">
  import { encode } from 'uqr';
  import { Flash } from '../app/tasks.svelte';
  import { t } from '../i18n/index.svelte';
  import Icon from '../ui/Icon.svelte';

  const COPIED_MS = 3_000;

  let { code, link }: { code: string; link: string } = $props();

  const copying = new Flash<'copied' | 'copyByHand'>();
  let linkBox: HTMLInputElement | undefined = $state();

  const qr = $derived(encode(link, { ecc: 'M', border: 3 }));
  const modules = $derived(
    qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1Z` : ''))).join(''),
  );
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

<div class="codes">
  <svg viewBox="0 0 {qr.size} {qr.size}" role="img" aria-label={t.waiting.qr}>
    <path d={modules} />
  </svg>
  <div>
    <p class="soft">{t.waiting.code}</p>
    <p class="code" translate="no">{code.replace(/(.{4})(?=.)/g, '$1 ')}</p>
  </div>
</div>
<input
  class="text-input"
  readonly
  aria-label={t.waiting.link}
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
  .codes {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
  }

  svg {
    width: 164px;
    border: 3px solid var(--amber);
    border-radius: 14px;
    background: #fff;
    fill: #21150d;
    shape-rendering: crispEdges;
  }

  .code {
    width: min-content;
    font-size: 1.9rem;
    font-weight: 600;
    letter-spacing: 0.08em;
    line-height: 1.15;
    overflow-wrap: normal;
    user-select: all;
  }

  input {
    min-height: 40px;
    padding-block: 4px;
    border-color: transparent;
    font-size: 1rem;
    text-overflow: ellipsis;
  }
</style>
