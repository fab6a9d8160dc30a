<!-- A seat's name plate, in half a phone's width, for the wide layout. -->
<script lang="ts">
  import { tableWords } from '../i18n/table-words';
  import { formatSigned } from '../match/points';
  import { seatName, sideOf, type SeatProps } from '../match/seats';
  import SideBadge from '../match/SideBadge.svelte';
  import RatingBadge from './RatingBadge.svelte';
  import SeatClock from './SeatClock.svelte';
  import SeatTag from './SeatTag.svelte';
  import TimeoutsTag from './TimeoutsTag.svelte';

  let { game, match, seat, receivedAt, showsTurn, rating, children }: SeatProps = $props();

  const name = $derived(seatName(game, match, seat));
  const side = $derived(sideOf(game, match, seat));
  const hasTurn = $derived(showsTurn && match.turn === seat);
  const hasTotals = $derived(match.seats.some(({ total }) => total !== 0));
</script>

<section
  class={['card', { turn: hasTurn }]}
  aria-label="{side.name}: {name}"
  aria-current={hasTurn}
  data-seat={seat}
>
  {#if !game.drawsPlayers}
    <div class="face"><SideBadge {game} {match} {seat} size={38} /></div>
  {/if}
  <p class="name">
    <bdi class="one-line">{name}</bdi>
    {#if rating}
      <RatingBadge rating={rating.rating} provisional={rating.provisional} />
    {:else if hasTotals}
      <span class="total">
        <span class="visually-hidden">{tableWords.total}</span>
        {formatSigned(match.seats[seat]?.total ?? 0)}
      </span>
    {/if}
  </p>
  <p class="tags">
    {#if side.hat}<span class="tag side" style:background={side.colour}>{side.name}</span>{/if}
    <TimeoutsTag {match} {seat} limit={game.timeoutsToLose} />
    <SeatTag {match} {seat} />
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
    height: var(--seat-height, 48px);
    padding: 0 6px 0 5px;
    border-radius: 13px;
    color: var(--ink);
    transition: background 200ms;
  }

  .turn {
    background: var(--chosen);
    box-shadow:
      0 0 0 2.5px var(--amber),
      0 0 14px 2px var(--amber);
  }

  p {
    position: relative;
    display: flex;
    align-items: center;
    gap: 3px;
    overflow: hidden;
    line-height: 1.2;
  }

  .face {
    grid-area: face;
    margin-inline: 1px 2px;
  }

  .name {
    grid-area: name;
    align-self: end;
    justify-content: space-between;
  }

  .tags {
    grid-area: tags;
    align-self: start;
  }

  bdi {
    font-size: 0.88rem;
    font-weight: 600;
  }

  .side {
    color: #fff;
    font-weight: 600;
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
    top: -15px;
    left: 50%;
    transform: translateX(-50%);
  }
</style>
