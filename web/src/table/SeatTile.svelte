<!-- A seat in half a phone's width, for the wide layout. -->
<script lang="ts">
  import { tableWords } from '../i18n/table-words';
  import { formatSigned } from '../match/points';
  import { seatName, type SeatProps } from '../match/seats';
  import SideBadge from '../match/SideBadge.svelte';
  import RatingBadge from './RatingBadge.svelte';
  import SeatClock from './SeatClock.svelte';
  import SeatTag from './SeatTag.svelte';
  import TimeoutsTag from './TimeoutsTag.svelte';

  let { game, match, seat, receivedAt, showsTurn, rating, children }: SeatProps = $props();

  const name = $derived(seatName(game, match, seat));
  const side = $derived(game.side(seat, match.view));
  const hasTurn = $derived(showsTurn && match.turn === seat);
  const hasTotals = $derived(match.seats.some(({ total }) => total !== 0));
</script>

<section
  class={['card', { turn: hasTurn }]}
  aria-label="{side.name}: {name}"
  aria-current={hasTurn}
  data-seat={seat}
>
  <div class="face">
    <SideBadge {game} {match} {seat} size={38} />
    {#if side.hat}<span class="side" style:background={side.colour}>{side.name}</span>{/if}
  </div>
  <bdi class="one-line">{name}</bdi>
  <p>
    <!-- First, as a narrow tile cuts the rest short. -->
    <TimeoutsTag {match} {seat} limit={game.timeoutsToLose} />
    <SeatTag {match} {seat} />
    {#if rating}
      <RatingBadge rating={rating.rating} provisional={rating.provisional} />
    {:else if hasTotals}
      <span class="total">
        <span class="visually-hidden">{tableWords.total}</span>
        {formatSigned(match.seats[seat]?.total ?? 0)}
      </span>
    {/if}
  </p>
  {#if game.SeatDetail}
    <div class="detail"><game.SeatDetail view={match.view} {seat} /></div>
  {/if}
  <div class="clock"><SeatClock {match} {seat} {hasTurn} {receivedAt} /></div>
  {@render children?.()}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: 'face name detail' 1fr 'face tags detail' 1fr / auto minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 4px;
    height: 48px;
    padding: 4px 5px 4px 6px;
    border-radius: 16px;
    color: var(--ink);
    transition: background 200ms;
  }

  .turn {
    background: var(--chosen);
    box-shadow:
      0 0 0 2.5px var(--amber),
      0 0 14px 2px var(--amber);
  }

  .face {
    position: relative;
    grid-area: face;
    margin-inline-end: 2px;
  }

  .side {
    position: absolute;
    bottom: -9px;
    left: 50%;
    padding: 0 4px;
    border-radius: 7px;
    color: #fff;
    font-size: 0.68rem;
    font-weight: 600;
    line-height: 1.3;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  bdi {
    grid-area: name;
    font-size: 0.88rem;
    font-weight: 600;
  }

  p {
    display: flex;
    grid-area: tags;
    align-items: center;
    gap: 3px;
    overflow: hidden;
  }

  p :global(.tag) {
    padding-inline: 4px;
    font-size: 0.7rem;
  }

  .total {
    font-size: 0.78rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .detail {
    grid-area: detail;
  }

  .clock {
    position: absolute;
    top: -14px;
    right: 34px;
  }
</style>
