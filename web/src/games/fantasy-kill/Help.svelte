<script lang="ts">
  import Cell from './Cell.svelte';
  import { valueWords } from './descriptions';
  import ElementIcon from './ElementIcon.svelte';
  import { ELEMENTS, type Edge, type PlacedCard, type CaptureRule } from './model';
  import { words } from './words';

  type Example = { placed: PlacedCard; lit: Edge[]; takenBy?: CaptureRule };

  const CIRCLES = {
    feeds: ELEMENTS,
    overcomes: ['wood', 'earth', 'water', 'fire', 'metal'],
  } as const;

  function example(
    id: string,
    left: number,
    right: number,
    lit: Edge[],
    takenBy?: CaptureRule,
  ): Example {
    const card = { id, top: 2, right, bottom: 3, left, element: null };
    return { placed: { owner: takenBy ? 1 : 0, card }, lit, takenBy };
  }

  const blue = (left: number, right: number, ...lit: Edge[]): Example =>
    example('moon-rabbit', left, right, lit);
  const between = (rule: CaptureRule, left: number, right: number): Example[] => [
    example('mist-frog', 1, left, ['right'], rule),
    blue(4, 6, 'left', 'right'),
    example('gale-fox', right, 1, ['left'], rule),
  ];
  const BASIC = [blue(4, 6, 'right'), example('mist-frog', 3, 8, ['left'], 'basic')];
  const CHAIN = [
    blue(4, 6, 'right'),
    example('mist-frog', 3, 8, ['left', 'right'], 'basic'),
    example('gale-fox', 5, 1, ['left'], 'chain'),
  ];
</script>

{#snippet topic(title: string, text: string, row: Example[] = [])}
  <div>
    <h2>{title}</h2>
    <p>{text}</p>
    <div class="row" aria-hidden="true">
      {#each row as cell, index (index)}<Cell {...cell} />{/each}
    </div>
  </div>
{/snippet}

{#snippet rule(name: Parameters<typeof valueWords>[0], value: unknown, row: Example[] = [])}
  {@render topic(valueWords(name, value).name, valueWords(name, value).note, row)}
{/snippet}

<div class="stack">
  {@render topic(words.help.goal.title, words.help.goal.text)}
  {@render topic(words.help.basic.title, words.help.basic.text, BASIC)}
  {@render rule('chain', 'all', CHAIN)}
  {@render topic(words.help.cards.title, words.help.cards.text)}
  {@render rule('same', true, between('same', 4, 6))}
  {@render rule('plus', true, between('plus', 9, 7))}
  <p>{words.help.printed}</p>
  {@render rule('walls', true)}
  {@render rule('same_wall', true)}
  {@render rule('elements', 'match')}
  {@render rule('elements', 'cycle')}
  {#each ['feeds', 'overcomes'] as const as circle (circle)}
    <h3>{words.help[circle]}</h3>
    <ol>
      {#each [...CIRCLES[circle], CIRCLES[circle][0]] as element, index (index)}
        <li><ElementIcon {element} size={30} />{words.elements[element]}</li>
      {/each}
    </ol>
  {/each}
  {@render rule('sudden_death', true)}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 4px;
    max-width: 300px;
    margin-top: 6px;
    container-type: inline-size;
  }

  /* Keeps the name of a capture off the edges that explain it. */
  .row :global([data-capture]) {
    top: 88%;
    font-size: 13px;
  }

  ol {
    display: flex;
  }

  li {
    position: relative;
    display: grid;
    flex: 1;
    justify-items: center;
    font-size: 0.8rem;
  }

  li + li::before {
    position: absolute;
    top: 6px;
    left: -6px;
    content: '→';
  }
</style>
