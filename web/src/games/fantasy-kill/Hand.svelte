<!-- A row of cards. With `onchoose`, they are buttons that can be chosen and carried. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import { arrowKeyStep } from '../../ui/arrow-keys';
  import type { Drag } from '../../ui/drag.svelte';
  import { CARD_GAP, cardSize, type Size } from './card-size';
  import CardFace from './CardFace.svelte';
  import { cardName } from './catalogue.svelte';
  import { describeCard } from './descriptions';
  import type { Card } from './model';
  import { words } from './words';

  interface Props {
    label: string;
    cards: readonly (Card | null)[];
    owner?: number;
    chosen?: number;
    onchoose?: (index: number, byKey: boolean) => void;
    drag?: Drag<number>;
    /** The cards fill it. Without it, five make a row. */
    room?: Size;
    isNamed?: boolean;
    isNew?: (card: Card) => boolean;
  }

  const SLACK_PIXELS = 10;
  const NAME_PIXELS = 30;
  /** The last cards of a hand grow no larger than this many would be. */
  const FEWEST_FITTED = 3;

  let { label, cards, owner, chosen, onchoose, drag, room, isNamed, isNew }: Props = $props();

  const size = $derived(
    room && cardSize(Math.max(cards.length, FEWEST_FITTED), room, isNamed ? NAME_PIXELS : 0),
  );
  const height = $derived(size?.width ? (100 * size.height) / size.width : undefined);

  function describe(card: Card | null): string {
    const isMarked = card && isNew?.(card);
    return isMarked ? t.common.list([describeCard(card), words.prize.isNew]) : describeCard(card);
  }

  function offsetOf(index: number): string | undefined {
    if (drag?.carried?.item !== index) return undefined;
    const { start, at } = drag.carried;
    return `translate(${at.x - start.x}px, ${at.y - start.y}px)`;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }, index: number): void {
    const arrow = arrowKeyStep(event);
    if (!arrow) return;
    event.preventDefault();
    const buttons = event.currentTarget.closest('ul')?.querySelectorAll('button');
    buttons?.[index + arrow.x + arrow.y]?.focus();
  }

  function onclick({ detail }: MouseEvent, index: number): void {
    if (detail === 0 || !drag?.justEnded) onchoose?.(index, detail === 0);
  }
</script>

{#snippet face(card: Card | null)}
  <CardFace {card} {owner} {height} />
  {#if card && isNew?.(card)}<span class="new" aria-hidden="true">{words.prize.isNew}</span>{/if}
{/snippet}

<ul
  aria-label={label}
  style:gap="{CARD_GAP}px"
  style:max-width={size && `${size.columns * (size.width + CARD_GAP)}px`}
>
  {#each cards as card, index (index)}
    <li
      class={{ raised: offsetOf(index) }}
      style:width={size && `${size.width}px`}
      style:transform={offsetOf(index)}
    >
      {#if onchoose}
        <button
          class={{ carried: offsetOf(index) }}
          aria-pressed={index === chosen}
          onpointerdown={(event) => drag?.press(event, index, SLACK_PIXELS)}
          onkeydown={(event) => onkeydown(event, index)}
          onclick={(event) => onclick(event, index)}
        >
          {@render face(card)}
          <span class="visually-hidden">{describe(card)}</span>
        </button>
      {:else}
        <div role="img" aria-label={describe(card)}>{@render face(card)}</div>
      {/if}
      {#if card && isNamed}
        <p aria-hidden="true" style:min-height="{NAME_PIXELS}px">{cardName(card.id)}</p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    width: 100%;
    margin-inline: auto;
  }

  li {
    width: min(20% - 4px, 68px);
  }

  div {
    position: relative;
  }

  p {
    padding-top: 3px;
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: normal;
  }

  /* In the corner, which has no number. */
  .new {
    position: absolute;
    top: -7px;
    left: -3px;
    padding: 1px 3px;
    border: 1.5px solid #fff;
    border-radius: 8px;
    background: #17752e;
    color: #fff;
    font-size: 0.7rem;
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
    transform: rotate(-18deg);
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 14%;
    touch-action: none;
    transition: transform 120ms;
  }

  [aria-pressed='true'] {
    z-index: 1;
    box-shadow:
      0 0 0 3px #ffd84a,
      0 0 12px 4px #ffd84a;
    transform: translateY(-4px);
  }

  .raised {
    z-index: 4;
  }

  .carried {
    cursor: grabbing;
    transform: scale(1.15);
  }
</style>
