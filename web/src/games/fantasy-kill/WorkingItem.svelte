<!-- A capture's name, and its comparison or sums. Each number has the colour of its card. -->
<script lang="ts">
  import { formatSigned } from '../../match/points';
  import { SIDES } from './appearance';
  import ElementIcon from './ElementIcon.svelte';
  import { words } from './words';
  import { sumOf, valueOf, type Term, type Working } from './working';

  const SIGNS = { same: '=', plus: '+', basic: '>', wall: '>', chain: '>' };

  let { rule, pairs }: Working = $props();
</script>

{#snippet number(term: Term)}
  {const side = $derived(term.owner === null ? undefined : SIDES[term.owner])}
  <span class="term">
    <b class={side?.shape} style:background={side?.colour}>
      {String(valueOf(term)).replace('-', '−')}
    </b>
    {#if term.bonus}
      <small>
        {term.printed}{formatSigned(term.bonus.points)}<ElementIcon
          element={term.bonus.element}
          size="1em"
        />
      </small>
    {/if}
  </span>
{/snippet}

<div data-capture={rule}>
  <strong>{words.captureLabels[rule]}</strong>
  <div class={['pairs', rule]}>
    {#each pairs as [own, other] (JSON.stringify([own, other]))}
      <p>
        {@render number(own)}
        {SIGNS[rule]}
        {@render number(other)}
        {#if rule === 'plus'}<span>={sumOf([own, other])}</span>{/if}
      </p>
    {/each}
  </div>
</div>

<style>
  [data-capture] {
    flex: none;
    padding: 0.1em 0.2em 0.15em;
    border-radius: 0.6em;
    background: #fffcf3;
    color: #43281a;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }

  strong {
    display: block;
    font-size: 0.8em;
  }

  .pairs {
    display: flex;
    flex-flow: var(--pairs-direction, row) wrap;
    justify-content: center;
    gap: 0.15em 0.5em;
  }

  p {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.12em;
    animation: pop-in 260ms;
  }

  .plus p {
    gap: 0.04em;
    font-size: 0.9em;
  }

  .term {
    display: flex;
    flex-direction: column;
    align-items: center;
  }

  b {
    min-width: 1.35em;
    border-radius: 0.15em;
    background: #5d564d;
    color: #fff;
    font-weight: 600;
    line-height: 1.35;
  }

  .round {
    border-radius: 1em;
  }

  small {
    display: flex;
    align-items: center;
    gap: 1px;
    font-size: 0.75em;
    line-height: 1;
  }
</style>
