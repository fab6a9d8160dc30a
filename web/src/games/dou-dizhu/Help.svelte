<script lang="ts">
  import CardRow from './CardRow.svelte';
  import { RANKS } from './cards';
  import { EXAMPLES, withSuits } from './examples';
  import type { PlayKind } from './model';
  import { words } from './words';

  const KINDS = Object.keys(EXAMPLES) as PlayKind[];
</script>

{#snippet text(topic: keyof typeof words.help)}
  <div>
    <h2>{words.help[topic].title}</h2>
    <p>{words.help[topic].text}</p>
  </div>
{/snippet}

<div class="help stack">
  {@render text('goal')}
  {@render text('order')}
  <CardRow cards={withSuits(RANKS.toReversed().join(''))} />
  {@render text('bidding')}
  {@render text('playing')}
  {@render text('choosing')}
  {@render text('kinds')}
  <ul class="stack">
    {#each KINDS as kind (kind)}
      <li>
        <CardRow cards={withSuits(EXAMPLES[kind])} />
        <div>
          <h3>{words.kinds[kind]}</h3>
          <p class="soft">{words.kindNotes[kind]}</p>
        </div>
      </li>
    {/each}
  </ul>
  {@render text('score')}
  {@render text('autoplay')}
</div>

<style>
  .help {
    --card: 42px;
    gap: 14px;
  }

  h2 {
    font-size: 1.1rem;
  }

  h2 + p {
    font-size: 0.95rem;
  }

  h3 {
    font-size: 1rem;
  }

  li {
    --card: 32px;
    display: grid;
    grid-template-columns: 154px 1fr;
    align-items: center;
    gap: 8px;
  }
</style>
