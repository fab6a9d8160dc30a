<!-- A card, as wide as its place. Its edges and element are `card`'s own, never the catalogue's. -->
<script lang="ts">
  import { SIDES, STAR, TIER_COLOURS } from './appearance';
  import back from './art/back.svg';
  import { findCard } from './catalogue.svelte';
  import ElementIcon from './ElementIcon.svelte';
  import { EDGES, edgeText, type Card, type Edge } from './model';
  import { pictureOf } from './pictures';

  interface Props {
    /** Null shows the back. */
    card: Card | null;
    /** The seat whose colour, corners and badge it wears. Without one, the frame shows its tier. */
    owner?: number;
    lit?: readonly Edge[];
    /** In hundredths of its width. */
    height?: number;
  }

  /** From the bottom left corner. */
  const STAR_PLACES = ['11 -11', '21 -10', '10 -21', '31 -10', '10 -31'];

  let { card, owner, lit = [], height = 100 }: Props = $props();

  const entry = $derived(card ? findCard(card.id) : undefined);
  const tier = $derived(entry?.tier ?? 0);
  const side = $derived(owner === undefined ? undefined : SIDES[owner]);
  const colour = $derived(side?.colour ?? TIER_COLOURS[tier - 1] ?? '#8a8378');
  const radius = $derived(side ? { round: 20, square: 3 }[side.shape] : 11);
  const edgePlaces = $derived({
    top: '50 13',
    right: `87 ${height / 2}`,
    bottom: `50 ${height - 13}`,
    left: `13 ${height / 2}`,
  });
</script>

<span
  class="face"
  style:aspect-ratio="100 / {height}"
  style:border-radius="{radius}% / {(radius * 100) / height}%"
  data-card={card?.id}
  data-owner={owner}
>
  <img src={card ? pictureOf(entry?.art, card.element) : back} alt="" />
  <svg viewBox="0 0 100 {height}" aria-hidden="true">
    <rect
      width="100"
      {height}
      rx={radius}
      fill="none"
      stroke={colour}
      stroke-width={side ? 15 : 9}
    />
    {#if side}
      <rect
        class="badge"
        x="7"
        y="7"
        width="17"
        height="17"
        rx={side.shape === 'round' ? 9 : 0}
        fill={colour}
      />
    {/if}
    {#if card}
      {#each STAR_PLACES.slice(0, tier) as place (place)}
        <path class="star" d={STAR} transform="translate(0 {height}) translate({place})" />
      {/each}
      {#if card.element}
        <g transform="translate(84 16) scale(1.1)"><ElementIcon element={card.element} /></g>
      {/if}
      {#each EDGES as edge (edge)}
        <g class={['edge', { lit: lit.includes(edge) }]} transform="translate({edgePlaces[edge]})">
          <circle r="14.5" fill={side ? colour : '#35251b'} />
          <text y="10">{edgeText(card[edge])}</text>
        </g>
      {/each}
    {/if}
  </svg>
</span>

<style>
  .face {
    position: relative;
    display: block;
    width: 100%;
    overflow: hidden;
    box-shadow:
      0 0 0 1px #fffc,
      0 2px 3px 1px #0005;
    user-select: none;
    -webkit-user-select: none;
  }

  img,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .badge {
    stroke: #fff;
    stroke-width: 3.5;
  }

  .star {
    fill: #ffd84a;
    stroke: #43281a;
    stroke-linejoin: round;
  }

  text {
    fill: #fff;
    font-size: 29px;
    font-weight: 600;
    text-anchor: middle;
  }

  .lit circle {
    fill: #ffd84a;
    stroke: #43281a;
    stroke-width: 2;
  }

  .lit text {
    fill: #43281a;
  }
</style>
