<!-- A link as a QR picture, `--qr-size` wide. -->
<script lang="ts">
  import { encode } from 'uqr';

  let { link, label }: { link: string; label: string } = $props();

  // Encoding is slow, and a sheet of cards is given the same links anew at every poll.
  const text = $derived(link);
  const qr = $derived(encode(text, { ecc: 'M', border: 3 }));
  const modules = $derived(
    qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1Z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {qr.size} {qr.size}" role="img" aria-label={label}>
  <path d={modules} />
</svg>

<style>
  svg {
    justify-self: center;
    width: var(--qr-size, 164px);
    min-width: 0;
    border: 3px solid var(--amber);
    border-radius: 14px;
    background: #fff;
    fill: #21150d;
    shape-rendering: crispEdges;
  }
</style>
