<!-- A playing card, as wide as `--card`. Whatever holds it gives it its name. -->
<script lang="ts">
  import owl from '../../art/owl.svg';
  import { lookUp } from '../../i18n/look-up';
  import { faceOf, rankOf } from './cards';
  import type { Card } from './model';
  import { BLACK, RED, SUITS } from './suits';
  import { words } from './words';

  /** The height that a joker's letters share, and the most that one of them takes. */
  const PRINT = { height: 46, letter: 17 };

  /** Without a card, it shows its back. */
  let { card }: { card?: Card } = $props();

  const suit = $derived(lookUp(SUITS, card?.charAt(1)));
  const letters = $derived([...(lookUp(words.cards.jokerPrint, card) ?? '')]);
  const letterSize = $derived(Math.min(PRINT.height / letters.length, PRINT.letter));
</script>

<svg viewBox="0 0 56 76" aria-hidden="true" fill={suit?.colour ?? (card === 'R' ? RED : BLACK)}>
  <rect class="paper" x=".5" y=".5" width="55" height="75" rx="6" />
  {#if !card}
    <rect x="4" y="4" width="48" height="68" rx="3.5" fill="#b8301a" />
    <path class="pattern" d="M28 14L45 38L28 62L11 38ZM28 27L36 38L28 49L20 38Z" />
  {:else if suit}
    <text class={{ ten: rankOf(card) === 'T' }} x="12" y="21">{faceOf(rankOf(card))}</text>
    <path d={suit.shape} transform="translate(5 25) scale(.7)" />
    <path d={suit.shape} transform="translate(24 43) scale(1.35)" />
  {:else}
    {#each letters as letter, index (index)}
      <text x="12" y={3 + letterSize * (index + 1)} style:font-size="{letterSize + 1}px">
        {letter}
      </text>
    {/each}
    <image class={{ grey: card === 'B' }} href={owl} x="20" y="37" width="34" height="34" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: var(--card);
    border-radius: calc(var(--card) / 9);
    box-shadow: -1px 1px 3px #0004;
    user-select: none;
    -webkit-user-select: none;
  }

  .paper {
    fill: var(--card-paper, #fffdf7);
    stroke: #a8977a;
  }

  .pattern {
    fill: none;
    stroke: #ffc53d;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  text {
    font-size: 22px;
    font-weight: 600;
    text-anchor: middle;
  }

  .ten {
    font-size: 20px;
    letter-spacing: -1.5px;
  }

  .grey {
    filter: grayscale(1);
  }
</style>
