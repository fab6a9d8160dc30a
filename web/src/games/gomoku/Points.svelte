<!-- The 225 buttons over the board, for a mouse, a keyboard and a screen reader. -->
<script lang="ts">
  import { arrowOf } from '../../ui/arrows';
  import { CENTRE, pointAt, positionOf, ROWS } from './geometry';
  import type { View } from './model';
  import { describePoint } from './speech';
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

  const keysId = $props.id();
  /** The board is one tab stop; this is the point that holds it. */
  let cursor = $state(CENTRE);

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }): void {
    if (event.key === 'Escape') onescape();
    const arrow = arrowOf(event);
    if (!arrow) return;
    event.preventDefault();
    const { x, y } = positionOf(cursor);
    const next = pointAt({ x: x + arrow.x, y: y + arrow.y });
    event.currentTarget.querySelector<HTMLElement>(`[data-point="${next}"]`)?.focus();
  }

  function follow(point: string, button: Element): void {
    cursor = point;
    if (button.matches(':focus-visible')) onhover(point);
  }
</script>

<p id={keysId} hidden>{words.board.keys}</p>
<div
  role="grid"
  tabindex="-1"
  aria-label={words.board.name}
  aria-describedby={keysId}
  onpointerleave={() => onhover(null)}
  onfocusout={() => onhover(null)}
  {onkeydown}
>
  {#each ROWS as row (row)}
    <div role="row">
      {#each row as point (point)}
        <div role="gridcell" aria-selected={point === aimed}>
          <button
            data-point={point}
            tabindex={point === cursor ? 0 : -1}
            aria-label={describePoint(view, point)}
            onfocus={(event) => follow(point, event.currentTarget)}
            onpointerenter={(event) => event.pointerType === 'mouse' && onhover(point)}
            onclick={(event) => onpick(point, event.detail === 0)}
          ></button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    inset: var(--rim);
    display: grid;
    grid-template-rows: repeat(15, 1fr);
  }

  [role='row'] {
    display: grid;
    grid-template-columns: repeat(15, 1fr);
  }

  [role='gridcell'] {
    display: grid;
  }

  button:focus-visible {
    border-radius: 26%;
    box-shadow:
      0 0 0 3px #1659c7,
      0 0 0 5px #fff;
    outline: 3px solid transparent;
  }
</style>
