<script lang="ts">
  import Diagram from './Diagram.svelte';
  import { DIAGRAMS, FOULS } from './diagrams';
  import { words } from './words';

  type Topic = keyof typeof words.help;
</script>

{#snippet text(topic: Topic, heading: 'h2' | 'h3' = 'h2')}
  <div>
    <svelte:element this={heading} class="title">{words.help[topic].title}</svelte:element>
    <p>{words.help[topic].text}</p>
  </div>
{/snippet}

{#snippet illustrated(topic: keyof typeof DIAGRAMS, heading: 'h2' | 'h3' = 'h2')}
  <div class="topic">
    <Diagram rows={DIAGRAMS[topic]} />
    {@render text(topic, heading)}
  </div>
{/snippet}

<div class="help stack">
  {@render illustrated('goal')}
  {@render text('placing')}
  {@render illustrated('freestyle')}
  {@render illustrated('standard')}
  {@render text('renju')}
  {#each FOULS as foul (foul)}{@render illustrated(foul, 'h3')}{/each}
  {@render text('undo')}
  {@render text('end')}
</div>

<style>
  .help {
    gap: 14px;
  }

  .title {
    font-size: 1.1rem;
  }

  p {
    font-size: 0.95rem;
  }

  .topic {
    display: grid;
    grid-template-columns: 132px 1fr;
    align-items: center;
    gap: 12px;
  }
</style>
