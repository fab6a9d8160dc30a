<!-- The mat: the far seat, both hands and the grid. Taps, drags and keys become actions. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { playSound } from '../../audio/output.svelte';
  import { SOUNDS } from '../../audio/sounds';
  import type { BoardProps, DraftProps, SeatingProps } from '../../match/game';
  import { seatsFromNear } from '../../match/seats';
  import { sizeContainer } from '../../ui/containers';
  import { Drag, type ScreenPoint } from '../../ui/drag.svelte';
  import DragListener from '../../ui/DragListener.svelte';
  import { preventFling } from '../../ui/fling';
  import { cardName } from './catalogue.svelte';
  import { framesBetween } from './frames';
  import Grid from './Grid.svelte';
  import Hand from './Hand.svelte';
  import LastCapture from './LastCapture.svelte';
  import { LatestWorkings } from './latest-workings.svelte';
  import { matShape } from './mat-shape';
  import { isPicking, LAST_ROUND, placeAction, readAction, takeAction } from './model';
  import type { Effects, View } from './model';
  import { playback } from './playback.svelte';
  import Prizes from './Prizes.svelte';
  import { rulesOf } from './rules';
  import RulesInPlay from './RulesInPlay.svelte';
  import { words } from './words';
  import './mat.css';

  type Props = BoardProps<View, Effects> & DraftProps & SeatingProps;

  let {
    view,
    legal,
    last,
    you,
    pending,
    guide,
    draft,
    setDraft,
    act,
    showNotice,
    match,
    nameOf,
    seatCard,
  }: Props = $props();

  let grid: Grid | undefined = $state();
  const matSize = $state({ width: 0, height: 0 });
  const farRoom = $state({ width: 0, height: 0 });
  const nearRoom = $state({ width: 0, height: 0 });

  const rules = $derived(rulesOf(match.options));
  const [near = 0, far = 1] = $derived(seatsFromNear(match));
  const frame = $derived(playback.frame);
  const shown = $derived(frame?.view ?? view);
  const prizes = $derived(isPicking(shown) && !match.result ? shown.prizes : null);
  const chosen = $derived(readAction(draft).index);
  const chosenCard = $derived(
    chosen === undefined ? null : (prizes ?? shown.hands[near])?.[chosen],
  );
  /** Changes whenever a place in the row of cards comes to mean another card. */
  const row = $derived(`${shown.round}:${shown.hands[near]?.length}:${Boolean(prizes)}`);

  const drag = new Drag<number>({ lift: choose, drop: (_, at) => place(cellAt(at)) });

  const workings = new LatestWorkings();

  let before = untrack(() => view);
  $effect.pre(() => {
    const after = view;
    untrack(() => {
      playback.add(framesBetween(before, after, last, rules));
      workings.arrive(after, last);
    });
    before = after;
  });
  $effect.pre(() => workings.follow(frame));
  onDestroy(() => playback.skip());

  $effect(() => {
    void row;
    untrack(() => setDraft(''));
  });

  $effect(() => {
    const { index } = readAction(guide);
    if (index === undefined) return;
    untrack(() => playback.skip());
    // After the effect above, which would drop the choice if skipping has changed the row.
    queueMicrotask(() => choose(index));
  });

  function choose(index: number): void {
    setDraft(prizes ? takeAction(index) : placeAction(index, ''));
    playSound(SOUNDS.tap);
  }

  function tapCard(index: number, byKey: boolean): void {
    if (index === chosen && !byKey) return setDraft('');
    choose(index);
    if (byKey && !prizes) grid?.focus(readAction(guide).cell);
  }

  function cellAt({ x, y }: ScreenPoint): string | undefined {
    const under = document.elementsFromPoint(x, y).find((part) => part.matches('[data-cell]'));
    return under?.getAttribute('data-cell') ?? undefined;
  }

  async function place(cell: string | undefined): Promise<void> {
    if (!cell || pending || you === null || prizes || match.result) return;
    if (chosen === undefined) return showNotice(words.hints.cardFirst);
    // A player who is ready need not sit through the rest, unless it ends in another hand.
    const rowSeen = row;
    playback.skip();
    if (row === rowSeen) await act(placeAction(chosen, cell));
  }
</script>

<DragListener {drag} />

<div
  class={['mat', matShape(matSize), { picking: prizes }]}
  bind:offsetWidth={matSize.width}
  bind:offsetHeight={matSize.height}
  {@attach preventFling(() => drag.carried !== null)}
>
  <div class="far-seat">{@render seatCard(far)}</div>
  <div class="in-play"><RulesInPlay {rules} /></div>
  <div
    class="far-hand"
    aria-live={prizes ? 'polite' : undefined}
    bind:clientWidth={farRoom.width}
    bind:clientHeight={farRoom.height}
  >
    {#if !prizes}
      <Hand
        label={words.table.handOf(nameOf(far))}
        cards={shown.hands[far] ?? []}
        owner={far}
        room={farRoom}
      />
    {:else if chosenCard && match.turn === you}
      <button class="button sunny" onclick={() => act(draft)}>
        {words.prize.take(cardName(chosenCard.id))}
      </button>
    {:else}
      <p>
        {match.turn === you ? words.prize.yours : words.prize.theirs(nameOf(match.turn ?? far))}
      </p>
    {/if}
  </div>
  <div class="centre" {...sizeContainer}>
    <Grid
      bind:this={grid}
      view={shown}
      {rules}
      {frame}
      workings={workings.shown}
      chosen={prizes ? null : chosenCard}
      advised={chosen === readAction(guide).index ? readAction(guide).cell : undefined}
      onpick={place}
    />
    {#if frame?.kind === 'draw'}<p class="drawn">{words.table.suddenDeath}</p>{/if}
  </div>
  <div class="working"><LastCapture workings={workings.shown} /></div>
  <div class="near-hand" bind:clientWidth={nearRoom.width} bind:clientHeight={nearRoom.height}>
    {#if prizes}
      <Prizes
        isMine={legal.length > 0}
        room={nearRoom}
        cards={prizes}
        {chosen}
        onchoose={match.turn === you ? tapCard : undefined}
      />
    {:else}
      <Hand
        label={words.table.handOf(nameOf(near))}
        cards={shown.hands[near] ?? []}
        owner={near}
        room={nearRoom}
        {chosen}
        {drag}
        onchoose={you === null || match.result ? undefined : tapCard}
      />
    {/if}
  </div>
  {#if shown.round > 1}<p class="round-number">{words.table.round(shown.round, LAST_ROUND)}</p>{/if}
</div>
