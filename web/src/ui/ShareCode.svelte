<!-- A code three ways: a QR picture, the code to read aloud and a link. -->
<script lang="ts">
  import { encode } from 'uqr';
  import CopyLink from './CopyLink.svelte';

  interface Props {
    code: string;
    link: string;
    labels: Record<'qr' | 'code' | 'link', string>;
  }

  let { code, link, labels }: Props = $props();

  const qr = $derived(encode(link, { ecc: 'M', border: 3 }));
  const modules = $derived(
    qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1Z` : ''))).join(''),
  );
</script>

<div class="codes">
  <svg viewBox="0 0 {qr.size} {qr.size}" role="img" aria-label={labels.qr}>
    <path d={modules} />
  </svg>
  <div>
    <p class="soft">{labels.code}</p>
    <p class="code" translate="no">
      {code.slice(0, code.length / 2)}
      {code.slice(code.length / 2)}
    </p>
  </div>
</div>
<CopyLink label={labels.link} {link} />

<style>
  .codes {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: 8px;
  }

  svg {
    width: 164px;
    min-width: 0;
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
