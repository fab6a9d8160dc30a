<!-- The 225 buttons over the board, for a mouse, a keyboard and a screen reader. -->
<script lang="ts">
  import ButtonGrid from '../../ui/ButtonGrid.svelte';
  import { describePoint } from './descriptions';
  import { ROWS } from './geometry';
  import type { View } from './model';
  import { words } from './words';

  interface Props {
    view: View;
    aimed: string | null;
    onpick: (point: string, byKey: boolean) => void;
    /** The point under the mouse or the keyboard's cursor, or none. */
    onhover: (point: string | null) => void;
    onescape: () => void;
  }

  let { view, aimed, onpick, onhover, onescape }: Props = $props();

  /** A double click that slips onto the next point would place the player's next stone too. */
  function pick(point: string, { detail }: MouseEvent): void {
    if (detail <= 1) onpick(point, detail === 0);
  }
</script>

<div>
  <ButtonGrid
    rows={ROWS}
    label={words.board.name}
    keys={words.board.keys}
    selected={aimed}
    onpointerleave={() => onhover(null)}
    onfocusout={() => onhover(null)}
    {onescape}
  >
    {#snippet button(point, tabindex)}
      <button
        data-point={point}
        {tabindex}
        aria-label={describePoint(view, point)}
        onfocus={(event) => event.currentTarget.matches(':focus-visible') && onhover(point)}
        onpointerenter={(event) => event.pointerType === 'mouse' && onhover(point)}
        onclick={(event) => pick(point, event)}
      ></button>
    {/snippet}
  </ButtonGrid>
</div>

<style>
  div {
    position: absolute;
    inset: var(--rim);
  }

  button:focus-visible {
    border-radius: 26%;
    box-shadow:
      0 0 0 3px #1659c7,
      0 0 0 5px #fff;
    outline: 3px solid transparent;
  }
</style>
