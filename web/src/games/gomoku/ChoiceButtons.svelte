<!-- The choices of Swap2, in a row that takes the prompt's whole width. -->
<script lang="ts">
  import type { DraftInputProps } from '../../match/game';
  import { ignoreEarlyTaps } from '../../ui/tap-guard';
  import type { Colour } from './model';
  import { STONE_PICTURES } from './pictures';
  import type { Choice } from './swap2';
  import { words } from './words';

  const STONES: Record<Choice, Colour[]> = {
    'take:black': ['black'],
    'take:white': ['white'],
    add: ['white', 'black'],
  };

  type Props = Pick<DraftInputProps, 'guide' | 'act'> & { choices: Choice[] };

  let { choices, guide, act }: Props = $props();
</script>

<div role="group" aria-label={words.swap2.choose} {@attach ignoreEarlyTaps}>
  {#each choices as choice (choice)}
    <button class={['button', { sunny: choice === guide }]} data-once onclick={() => act(choice)}>
      <span>
        {#each STONES[choice] as colour (colour)}
          <img class="outlined" src={STONE_PICTURES[colour]} alt="" width="22" height="22" />
        {/each}
      </span>
      {words.swap2.choices[choice].name}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 0 0 calc(100% + 6px);
    gap: 5px;
    margin: 0 0 7px -6px;
  }

  .button {
    flex: 1 1 auto;
    gap: 4px;
    min-height: 44px;
    padding: 0 4px;
    border-radius: 13px;
    font-size: 0.9rem;
    line-height: 1;
    overflow-wrap: normal;
  }

  span {
    display: flex;
    flex: none;
  }

  img + img {
    margin-inline-start: -12px;
  }
</style>
