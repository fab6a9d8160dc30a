<!-- A row of cards. With `onchoose`, they are buttons that can be chosen and carried. -->
<script lang="ts">
  import { arrowKeyStep } from '../../ui/arrow-keys';
  import type { Drag } from '../../ui/drag.svelte';
  import CardFace from './CardFace.svelte';
  import { describeCard } from './descriptions';
  import type { Card } from './model';

  interface Props {
    label: string;
    cards: readonly (Card | null)[];
    owner?: number;
    chosen?: number;
    onchoose?: (index: number, byKey: boolean) => void;
    drag?: Drag<number>;
  }

  const SLACK_PIXELS = 10;

  let { label, cards, owner, chosen, onchoose, drag }: Props = $props();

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

<ul aria-label={label}>
  {#each cards as card, index (index)}
    <li class={{ raised: offsetOf(index) }} style:transform={offsetOf(index)}>
      {#if onchoose}
        <button
          class={{ carried: offsetOf(index) }}
          aria-pressed={index === chosen}
          onpointerdown={(event) => drag?.press(event, index, SLACK_PIXELS)}
          onkeydown={(event) => onkeydown(event, index)}
          onclick={(event) => onclick(event, index)}
        >
          <CardFace {card} {owner} />
          <span class="visually-hidden">{describeCard(card)}</span>
        </button>
      {:else}
        <div role="img" aria-label={describeCard(card)}><CardFace {card} {owner} /></div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }

  li {
    width: var(--card, min(20% - 4px, 68px));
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
    transform: translateY(-6%);
  }

  .raised {
    z-index: 4;
  }

  .carried {
    cursor: grabbing;
    transform: scale(1.15);
  }
</style>
