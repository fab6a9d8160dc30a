<!-- The picture on the home screen: a panda and a rabbit at a board in a bamboo grove. -->
<script lang="ts">
  import panda from '../../art/panda.svg';
  import rabbit from '../../art/rabbit.svg';
  import CoverCanvas from '../../ui/CoverCanvas.svelte';
  import black from './art/black.svg';
  import white from './art/white.svg';

  const STONES = [
    ...[134, 168, 202].map((x) => ({ art: white, x, y: 112 })),
    ...[92, 130, 168, 206, 244].map((x) => ({ art: black, x, y: 136 })),
    ...[126, 252].map((x) => ({ art: white, x, y: 163 })),
  ];
</script>

<CoverCanvas sky={['#14505a', '#1f7a78', '#a5dfb0']}>
  <g fill="none" stroke="#0f4348" stroke-dasharray="38 3">
    <path d="M12-8L16 180M326-22L320 180" stroke-width="12" />
    <path d="M40-26L34 180M296-6L302 180" stroke-width="7" opacity=".55" />
  </g>
  <path
    d="M16 32q16-16 38-10q-18 14-38 10M16 34q20 2 30 20q-22-2-30-20M322 20q-18-14-40-6q20 12 40 6M322 60q-20-2-32 14q22 2 32-14"
    fill="#3fa57c"
  />
  <image href={panda} x="4" y="72" width="64" height="64" transform="rotate(-8 36 104)" />
  <image href={rabbit} x="266" y="68" width="68" height="68" transform="rotate(8 300 102)" />
  <path
    d="M76 98H260L322 184H14Z"
    fill="#eec27a"
    stroke="#a8692f"
    stroke-width="4"
    stroke-linejoin="round"
  />
  <path
    d="M78 114H258M60 138H276M40 165H296M103 105L79 180M135.5 105L123.5 180M168 105V180M200.5 105L212.5 180M233 105L257 180"
    stroke="#8a5a26"
    stroke-width="1.3"
  />
  {#each STONES as { art, x, y }, index (index)}
    {const size = $derived(y / 9 + 16)}
    <image
      href={art}
      x={x - size / 2}
      y={y - size * 0.4}
      width={size}
      height={size * 0.8}
      preserveAspectRatio="none"
    />
  {/each}
</CoverCanvas>
