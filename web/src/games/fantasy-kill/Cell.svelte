<!-- One cell of the grid: its element, its card and its bonus. -->
<script lang="ts">
  import { formatSigned } from '../../match/points';
  import CardFace from './CardFace.svelte';
  import ElementIcon from './ElementIcon.svelte';
  import type { Edge, Element, PlacedCard } from './model';

  interface Props {
    placed?: PlacedCard;
    element?: Element;
    /** The card's bonus or, on an empty cell, what the chosen card would get. */
    bonus?: number;
    lit?: readonly Edge[];
    isLanding?: boolean;
    isTaken?: boolean;
  }

  let { placed, element, bonus, lit, isLanding, isTaken }: Props = $props();
</script>

<span class="cell" aria-hidden="true">
  {#if placed}
    {#key placed.owner}
      <span class={['held', { landing: isLanding, taken: isTaken }]}>
        <CardFace card={placed.card} owner={placed.owner} {lit} />
      </span>
    {/key}
  {:else if element}
    <ElementIcon {element} size="46%" />
  {/if}
  {#if element && bonus}
    <span class={['bonus', { gain: bonus > 0 }]}>
      {#if placed}<span class="source"><ElementIcon {element} size="1em" /></span>{/if}
      {formatSigned(bonus)}
    </span>
  {/if}
</span>

<style>
  .cell {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 10%;
    background: #ffffff1f;
    box-shadow: inset 0 0 0 1.5px #ffffff30;
  }

  .held {
    position: absolute;
    inset: 0;
  }

  .landing {
    animation: land 260ms ease-in;
  }

  .taken {
    animation: turn-over 420ms ease-out;
  }

  .bonus {
    position: absolute;
    right: -4%;
    bottom: -4%;
    padding: 1px 3px;
    border-radius: 1em;
    background: #ffe6dc;
    color: #a3240e;
    font-size: max(12px, 4.6 * var(--cqmin));
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  /* Above the bonus, as beside it there is the card's bottom number. */
  .source {
    position: absolute;
    right: 0;
    bottom: 85%;
    display: flex;
  }

  .gain {
    background: #e4ffd6;
    color: #17602a;
  }

  @keyframes land {
    from {
      transform: scale(1.3);
    }
  }

  @keyframes turn-over {
    from {
      transform: perspective(400px) rotateY(90deg) scale(1.25);
    }
  }
</style>
