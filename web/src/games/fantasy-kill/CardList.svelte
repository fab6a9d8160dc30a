<!-- Cards in rows, each a button with its name and a note. -->
<script lang="ts" generics="Item extends Card">
  import CardFace from './CardFace.svelte';
  import { cardName } from './catalogue.svelte';
  import { describeCard } from './descriptions';
  import type { Card } from './model';

  interface Props {
    label: string;
    cards: Item[];
    note: (card: Item) => string;
    isDim: (card: Item) => boolean;
    onpick: (card: Item) => void;
  }

  let { label, cards, note, isDim, onpick }: Props = $props();
</script>

<ul class="card" aria-label={label}>
  {#each cards as card (card.id)}
    <li>
      <button title={describeCard(card)} onclick={() => onpick(card)}>
        <span class={{ dim: isDim(card) }}><CardFace {card} /></span>
        <strong>{cardName(card.id)}</strong>
        <span class="soft">{note(card)}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(88px, 1fr));
    gap: 12px 10px;
  }

  ul:empty {
    display: none;
  }

  button {
    display: grid;
    gap: 2px;
    width: 100%;
    font-size: 0.85rem;
  }

  .soft {
    font-size: 0.75rem;
  }

  .dim {
    filter: grayscale(0.9);
    opacity: 0.5;
  }
</style>
