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
  import type { Term, Working } from './working';
  import WorkingItem from './WorkingItem.svelte';

  type Example = ComponentProps<typeof Cell>;
  type Rule = Parameters<typeof valueWords>[0];

  const CIRCLES = {
    feeds: ELEMENTS,
    overcomes: ['wood', 'earth', 'water', 'fire', 'metal'],
  } as const;

  function example(id: string, left: number, right: number, lit: Edge[], owner = 0): Example {
    return { placed: { owner, card: { id, top: 2, right, bottom: 3, left, element: null } }, lit };
  }

  /** Each pair is Blue's number and the one that it faces, whose `owners` are Red unless given. */
  function working(rule: CaptureRule, pairs: [number, number][], ...owners: null[]): Working {
    const term = (printed: number, owner: number | null = 1): Term => ({ printed, owner });
    return {
      rule,
      pairs: pairs.map(([own, other], at) => [term(own, 0), term(other, owners[at])]),
    };
  }

  const blue = (left: number, right: number, ...lit: Edge[]): Example =>
    example('moon-rabbit', left, right, lit);
  const between = (left: number, right: number): Example[] => [
    example('mist-frog', 1, left, ['right'], 1),
    blue(4, 6, 'left', 'right'),
    example('gale-fox', right, 1, ['left'], 1),
  ];
  const BASIC = [blue(4, 6, 'right'), example('mist-frog', 3, 8, ['left'], 1)];
  const CHAIN = [
    blue(4, 6, 'right'),
    example('mist-frog', 3, 8, ['left', 'right'], 1),
    example('gale-fox', 5, 1, ['left'], 1),
  ];
  // prettier-ignore
  const WORKINGS = {
    basic: [working('basic', [[6, 3]])],
    chain: [working('basic', [[6, 3]]), working('chain', [[8, 5]])],
    same: [working('same', [[4, 4], [6, 6]])],
    plus: [working('plus', [[4, 9], [6, 7]])],
    wall: [working('wall', [[4, 3]], null)],
    sameWall: [working('same', [[4, 4], [6, 6]], null)],
  };
  const GOAL = [blue(4, 6), example('spark-mouse', 1, 7, []), example('mist-frog', 2, 2, [], 1)];
  const ON_FIRE: Example = { ...example('spark-mouse', 1, 7, []), element: 'fire', bonus: 1 };
  const ON_WATER: Example = { ...example('spark-mouse', 1, 7, []), element: 'water', bonus: -1 };
  const FED: Example = { ...ON_FIRE, element: 'wood', bonus: 2 };
  const OVERCOME: Example = { ...ON_WATER, bonus: -2 };

  function ruleWords(name: Rule, value: unknown): { title: string; text: string } {
    return { title: valueWords(name, value).name, text: valueWords(name, value).note };
  }
</script>

<!-- `wall` is the number of a wall on the left. -->
{#snippet topic(
  text: { title: string; text: string },
  row: Example[],
  workings: Working[] = [],
  wall?: number,
)}
  <HelpTopic {...text} isMain>
    <div class="example" aria-hidden="true">
      <div class="row" {...widthContainer}>
        {#if wall}<b>{wall}</b>{/if}
        {#each row as cell, index (index)}<div><Cell {...cell} /></div>{/each}
      </div>
      {#if workings.length > 0}<div class="workings">
          {#each workings as item (item.rule)}<WorkingItem {...item} />{/each}
        </div>{/if}
    </div>
  </HelpTopic>
{/snippet}

<div class="stack">
  {@render topic(words.help.goal, GOAL)}
  {@render topic(words.help.basic, BASIC, WORKINGS.basic)}
  {@render topic(ruleWords('chain', 'all'), CHAIN, WORKINGS.chain)}
  <HelpTopic {...words.help.cards}><img src={album} alt="" width="72" height="72" /></HelpTopic>
  {@render topic(ruleWords('same', true), between(4, 6), WORKINGS.same)}
  {@render topic(ruleWords('plus', true), between(9, 7), WORKINGS.plus)}
  <p>{words.help.printed}</p>
  {@render topic(ruleWords('walls', true), [blue(4, 6, 'left')], WORKINGS.wall, 3)}
  {@render topic(ruleWords('same_wall', true), between(4, 6).slice(1), WORKINGS.sameWall, 4)}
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
  .example {
    display: grid;
    gap: 8px;
    padding: 8px 6px;
    border-radius: 12px;
    background: #342a63;
  }

  .row,
  .workings {
    display: flex;
    justify-content: center;
    gap: 4px;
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
