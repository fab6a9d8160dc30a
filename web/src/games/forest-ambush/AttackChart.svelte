<!-- Who eats whom, one attacker at a time. -->
<script lang="ts">
  import { RANKS, type Rank } from './model';
  import PieceFace from './PieceFace.svelte';
  import { attackOutcome, POINTS } from './tutorial-data';
  import { words } from './words';

  const OUTCOMES = ['eats', 'both', 'cannot'] as const;

  let attacker: Rank = $state(3);
</script>

<div class="pieces">
  {#each RANKS as rank (rank)}
    <button aria-pressed={rank === attacker} onclick={() => (attacker = rank)}>
      <PieceFace piece={{ colour: 'red', rank }} />
      {words.animals[rank]}
    </button>
  {/each}
</div>
<div class="answer" aria-live="polite">
  <p>
    <strong>{words.animals[attacker]}</strong>
    <span class="soft">{words.chart.worth(POINTS[attacker])}</span>
  </p>
  {#each OUTCOMES as outcome (outcome)}
    {const victims = $derived(
      RANKS.filter((victim) => attackOutcome(attacker, victim) === outcome),
    )}
    {#if victims.length > 0}
      <p class="outcome">{words.chart[outcome]}</p>
      <ul aria-label={words.chart[outcome]}>
        {#each victims as rank (rank)}
          <li>
            <PieceFace piece={{ colour: 'black', rank }} />
            <span class="visually-hidden">{words.animals[rank]}</span>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
</div>

<style>
  .pieces {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 2px;
  }

  button {
    padding: 2px 1px;
    border: 2px solid transparent;
    border-radius: 12px;
    font-size: 0.75rem;
    white-space: nowrap;
  }

  button,
  strong {
    text-transform: capitalize;
  }

  [aria-pressed='true'] {
    border-color: var(--amber-edge);
    background: var(--chosen);
  }

  .answer {
    display: grid;
    grid-template-columns: 4.2em 1fr;
    align-items: center;
    gap: 6px;
    padding: 10px;
    border-radius: 14px;
    background: var(--inset);
  }

  p:first-child {
    display: flex;
    grid-column: span 2;
    justify-content: space-between;
  }

  .outcome {
    font-size: 0.9rem;
    line-height: 1.1;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, 40px);
    /* Keeps the black frames visible at night. */
    filter: drop-shadow(0 0 1px #fff);
  }

  li {
    position: relative;
  }
</style>
