<!-- A figure from the neck down, with the cards in its hand. -->
<script lang="ts">
  import type { Role } from './roles';

  /** Tells the three apart until there is a landlord. */
  const SHIRTS = ['#f2a03d', '#4f9fd8', '#b084d6'];
  const MOST_CARDS = 5;
  const BODY =
    'M50 62C26 62 16 72 14 92L13 106Q13 114 22 114H78Q87 114 87 106L86 92C84 72 74 62 50 62Z';

  let { role, seat, cards }: { role: Role; seat: number; cards: number } = $props();

  const cloth = $derived({ bidder: SHIRTS[seat], landlord: '#d63a26', peasant: '#3f86b8' }[role]);
  const fanned = $derived(Math.min(cards, MOST_CARDS));
</script>

<svg viewBox="0 0 100 116" aria-hidden="true">
  {#if role === 'peasant'}
    <!-- A hoe, over the shoulder. -->
    <path d="M20 100L7 40" stroke-width="8" />
    <path d="M20 100L7 40" stroke="#c98f4e" stroke-width="3.6" />
    <path d="M2 36L13 34L21 46L12 53Z" fill="#c5ced6" />
  {/if}
  <path d={BODY} fill={cloth} />
  {#if role === 'landlord'}
    <!-- A black silk waistcoat, with gold clasps. -->
    <path d="M50 62Q37 62 30 65Q35 88 28 114H72Q65 88 70 65Q63 62 50 62Z" fill="#3a2a3f" />
    <path d="M50 72V112M43 84h14M43 94h14M43 104h14" stroke="#ffc53d" />
    <path d="M33 66Q50 88 67 66Z" fill="#fffdf7" />
  {:else if role === 'peasant'}
    <!-- An open jacket, a sash, and a towel round the neck. -->
    <path d="M40 66H60L58 114H42Z" fill="#fbeed2" />
    <path d="M14 103Q50 109 86 103V107Q86 114 78 114H22Q14 114 14 107Z" fill="#2a8039" />
    <path d="M29 65Q50 86 71 65L69 75Q62 82 54 83L56 96L47 97L46 83Q36 81 31 75Z" fill="#fffdf7" />
  {:else}
    <path d="M50 78V113" />
    <path d="M43 90h14M43 101h14" stroke="#fffdf7" />
    <path d="M32 65Q50 80 68 65L62 82L50 77L38 82Z" fill="#fffdf7" />
  {/if}
  <path d="M19 78Q3 92 9 103Q17 111 29 103L27 90" fill={cloth} />
  <path d="M81 78Q97 92 91 103Q83 111 71 103L73 90" fill={cloth} />
  {#if role === 'landlord'}
    <!-- A gold ingot. -->
    <circle cx="21" cy="84" r="7" fill="#ffe27a" />
    <path d="M5 81Q21 91 37 81Q34 97 21 97T5 81Z" fill="#ffc53d" />
  {:else if role === 'bidder'}
    <!-- A cup of tea. -->
    <path d="M11 83H31Q30 97 21 97T11 83Z" fill="#fffdf7" />
    <path d="M15 89H27" stroke="#2b5d8f" />
  {/if}
  {#each { length: fanned }, index (index)}
    <g transform="rotate({(index - (fanned - 1) / 2) * 15} 77 102)">
      <rect x="68" y="71" width="18" height="26" rx="3" fill="#fffdf7" stroke-width="1.6" />
      <rect x="70.5" y="73.5" width="13" height="21" rx="1.5" fill="#b8301a" stroke="none" />
      <path d="M77 79l3.5 5l-3.5 5l-3.5-5Z" fill="#ffc53d" stroke="none" />
    </g>
  {/each}
  <circle cx="21" cy="100" r="6.5" fill="#fffdf7" />
  <circle cx="77" cy="100" r="6.5" fill="#fffdf7" />
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
    fill: none;
    stroke: #43281a;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
