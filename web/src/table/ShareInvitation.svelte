<!-- An invitation three ways: a QR code, a code to read aloud and a link. -->
<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../i18n/index.svelte';
  import CopyLink from '../ui/CopyLink.svelte';

  let { code, link }: { code: string; link: string } = $props();

  const qr = $derived(encode(link, { ecc: 'M', border: 3 }));
  const modules = $derived(
    qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1Z` : ''))).join(''),
  );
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
<CopyLink label={t.waiting.link} {link} />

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
</style>
