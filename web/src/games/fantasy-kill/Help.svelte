<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import HelpIcon from '../../match/HelpIcon.svelte';
  import HelpTopic from '../../match/HelpTopic.svelte';
  import { widthContainer } from '../../ui/containers';
  import album from './art/album.svg';
  import Cell from './Cell.svelte';
  import { valueWords } from './descriptions';
  import ElementIcon from './ElementIcon.svelte';
  import { ELEMENTS, type Edge, type CaptureRule } from './model';
  import { words } from './words';

  type Example = ComponentProps<typeof Cell>;
  type Rule = Parameters<typeof valueWords>[0];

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
  const GOAL = [blue(4, 6), example('spark-mouse', 1, 7, []), red('mist-frog')];
  const ON_FIRE: Example = { ...example('spark-mouse', 1, 7, []), element: 'fire', bonus: 1 };
  const ON_WATER: Example = { ...example('spark-mouse', 1, 7, []), element: 'water', bonus: -1 };
  const FED: Example = { ...ON_FIRE, element: 'wood', bonus: 2 };
  const OVERCOME: Example = { ...ON_WATER, bonus: -2 };

  function red(id: string): Example {
    const { placed } = example(id, 2, 2, []);
    return { placed: placed && { ...placed, owner: 1 } };
  }

  function ruleWords(name: Rule, value: unknown): { title: string; text: string } {
    return { title: valueWords(name, value).name, text: valueWords(name, value).note };
  }
</script>

<!-- `wall` is the number of a wall on the left. -->
{#snippet topic(text: { title: string; text: string }, row: Example[], wall?: number)}
  <HelpTopic {...text} isMain>
    <div class="row" aria-hidden="true" {...widthContainer}>
      {#if wall}<b>{wall}</b>{/if}
      {#each row as cell, index (index)}<div><Cell {...cell} /></div>{/each}
    </div>
  </HelpTopic>
{/snippet}

<div class="stack">
  {@render topic(words.help.goal, GOAL)}
  {@render topic(words.help.basic, BASIC)}
  {@render topic(ruleWords('chain', 'all'), CHAIN)}
  <HelpTopic {...words.help.cards}><img src={album} alt="" width="72" height="72" /></HelpTopic>
  {@render topic(ruleWords('same', true), between('same', 4, 6))}
  {@render topic(ruleWords('plus', true), between('plus', 9, 7))}
  <p>{words.help.printed}</p>
  {@render topic(ruleWords('walls', true), [blue(4, 6, 'left')], 3)}
  {@render topic(ruleWords('same_wall', true), between('same', 4, 6).slice(1), 4)}
  {@render topic(ruleWords('elements', 'match'), [ON_FIRE, ON_WATER])}
  {@render topic(ruleWords('elements', 'cycle'), [FED, OVERCOME])}
  {#each ['feeds', 'overcomes'] as const as circle (circle)}
    <h3>{words.help[circle]}</h3>
    <ol>
      {#each [...CIRCLES[circle], CIRCLES[circle][0]] as element, index (index)}
        <li><ElementIcon {element} size={30} />{words.elements[element]}</li>
      {/each}
    </ol>
  {/each}
  <HelpTopic {...ruleWords('sudden_death', true)}><HelpIcon names={['draw', 'again']} /></HelpTopic>
</div>

<style>
  .row {
    display: flex;
    justify-content: center;
    gap: 4px;
    padding: 6px 6px 12px;
    border-radius: 12px;
    background: #342a63;
  }

  .row > div {
    display: grid;
    width: 32%;
  }

  .row > b {
    display: grid;
    place-items: center;
    width: 22px;
    border-radius: 6px;
    background: #6d6558;
    color: #fff;
  }

  img {
    display: block;
    margin-inline: auto;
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
