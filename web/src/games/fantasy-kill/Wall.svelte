<script lang="ts">
  import { SIDES } from './appearance';
  import { edgeText, type Edge, type Walls } from './model';
  import { words } from './words';

  let { edge, wall, isFalling }: { edge: Edge; wall: Walls[Edge]; isFalling: boolean } = $props();

  const side = $derived(wall.owner === null ? undefined : SIDES[wall.owner]);
  const holder = $derived(wall.owner === null ? words.table.free : words.sides[wall.owner]);
</script>

<div
  class={[edge, { falling: isFalling }]}
  role="img"
  aria-label="{words.walls[edge]}: {wall.value}, {holder}"
  data-wall={edge}
  style:grid-area={edge}
  style:background-color={side?.colour}
>
  {#if side}<i class={side.shape}></i>{/if}
  <b>{edgeText(wall.value)}</b>
  {#if side}<i class={side.shape}></i>{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(3 * var(--cqmin));
    border-radius: calc(1.5 * var(--cqmin));
    background: repeating-linear-gradient(var(--along, 90deg), #0000 0 11%, #0004 0 12%) #6f675d;
    font-size: calc(6 * var(--cqmin));
    line-height: 1;
    transition: background-color 400ms;
  }

  .falling {
    box-shadow: 0 0 0 3px #ffd84a;
  }

  .left,
  .right {
    --along: 0deg;
    flex-direction: column;
  }

  i {
    width: calc(3.4 * var(--cqmin));
    height: calc(3.4 * var(--cqmin));
    border: calc(0.8 * var(--cqmin)) solid;
  }

  .round {
    border-radius: 50%;
  }
</style>
