<!-- A code three ways: a QR picture, the code to read aloud and a link. -->
<script lang="ts">
  import CopyLink from './CopyLink.svelte';
  import QrPicture from './QrPicture.svelte';

  interface Props {
    code: string;
    link: string;
    labels: Record<'qr' | 'code' | 'link', string>;
  }

  let { code, link, labels }: Props = $props();
</script>

<div class="codes">
  <QrPicture {link} label={labels.qr} />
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
