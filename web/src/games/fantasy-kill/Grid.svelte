<!-- The nine cells as buttons, inside the four walls. -->
<script lang="ts">
  import hand from '../../art/hand.svg';
  import ButtonGrid from '../../ui/ButtonGrid.svelte';
  import Cell from './Cell.svelte';
  import { describeCell } from './descriptions';
  import type { Frame } from './frames';
  import { ROWS } from './grid';
  import { EDGES, type Card, type View } from './model';
  import { bonusOn, type Rules } from './rules';
  import Wall from './Wall.svelte';
  import { words } from './words';
  import { edgesIn, type Working } from './working';

  interface Props {
    view: View;
    rules: Rules;
    frame?: Frame;
    /** Their edges are lit. */
    workings: readonly Working[];
    chosen?: Card | null;
    /** The cell that a hint points at. */
    advised?: string;
    onpick: (cell: string) => void;
  }

  let { view, rules, frame, workings, chosen, advised, onpick }: Props = $props();

  let grid: ButtonGrid | undefined = $state();

  const capture = $derived(frame?.kind === 'capture' ? frame.capture : undefined);

  export function focus(cell?: string): void {
    grid?.focus(cell);
  }

  function bonusAt(cell: string): number | undefined {
    const element = view.cells[cell];
    if (view.board[cell]) return view.bonuses[cell];
    return element && chosen ? bonusOn(element, chosen.element, rules) : undefined;
  }
</script>

<div class={['yard', { walled: view.walls }]}>
  {#each EDGES as edge (edge)}
    {#if view.walls}<Wall {edge} wall={view.walls[edge]} isFalling={capture?.wall === edge} />{/if}
  {/each}
  <div class="cells">
    <ButtonGrid rows={ROWS} label={words.table.grid} bind:this={grid}>
      {#snippet button(cell, tabindex)}
        <button
          class={{ open: chosen && !view.board[cell] }}
          data-cell={cell}
          {tabindex}
          onclick={() => onpick(cell)}
        >
          <Cell
            placed={view.board[cell]}
            element={view.cells[cell]}
            bonus={bonusAt(cell)}
            lit={edgesIn(workings, cell)}
            isLanding={frame?.kind === 'landing' && frame.placement.cell === cell}
            isTaken={capture?.cell === cell}
          />
          <span class="visually-hidden">{describeCell(view, cell, bonusAt(cell))}</span>
          {#if cell === advised}<img class="advice" src={hand} alt="" />{/if}
        </button>
      {/snippet}
    </ButtonGrid>
  </div>
</div>

<style>
  .yard {
    --wall: 0px;
    display: grid;
    grid-template:
      '. top .' var(--wall)
      'left cells right' minmax(0, 1fr)
      '. bottom .' var(--wall)
      / var(--wall) minmax(0, 1fr) var(--wall);
    width: calc(100 * var(--cqmin));
    height: calc(100 * var(--cqmin));
  }

  .walled {
    --wall: calc(6.4 * var(--cqmin));
    gap: calc(1.2 * var(--cqmin));
  }

  .cells {
    --grid-gap: calc(1.6 * var(--cqmin));
    grid-area: cells;
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 10%;
  }

  .open {
    box-shadow: inset 0 0 0 2px #ffd84ab0;
  }

  .open:hover {
    background: #ffd84a30;
  }

  .advice {
    position: absolute;
    top: 25%;
    left: 25%;
    width: 55%;
    animation: bob 900ms ease-in-out infinite;
  }
</style>
