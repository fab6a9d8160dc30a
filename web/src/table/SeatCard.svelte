<script lang="ts">
  import { tableWords } from '../i18n/table-words';
  import { seatName, sideOf, type SeatProps } from '../match/seats';
  import SideBadge from '../match/SideBadge.svelte';
  import Icon from '../ui/Icon.svelte';
  import RatingBadge from './RatingBadge.svelte';
  import SeatClock from './SeatClock.svelte';
  import SeatTag from './SeatTag.svelte';
  import TimeoutsTag from './TimeoutsTag.svelte';

  let { game, match, seat, receivedAt, showsTurn, rating, children }: SeatProps = $props();

  const name = $derived(seatName(game, match, seat));
  const hasTurn = $derived(showsTurn && match.turn === seat);
  const side = $derived(sideOf(game, match, seat));
  const score = $derived(game.scores?.(match.view)[seat]);
  const slim = $derived(!game.scores && !game.SeatDetail);
  const label = $derived(name === side.name ? name : `${side.name}: ${name}`);
</script>

<section class={['card', { turn: hasTurn, slim }]} aria-label={label} aria-current={hasTurn}>
  <SideBadge {game} {match} {seat} size={slim ? 34 : 46} />
  <p class="who">
    {#if hasTurn}<span class="pointer"><Icon name="play" size={14} /></span>{/if}
    <bdi class="one-line">{name}</bdi>
    {#if rating}<RatingBadge {...rating} />{/if}
    <SeatTag {match} {seat} />
    <TimeoutsTag {match} {seat} limit={game.timeoutsToLose} />
    <SeatClock {match} {seat} {hasTurn} {receivedAt} />
  </p>
  {#if game.SeatDetail}
    <div class="detail"><game.SeatDetail view={match.view} {seat} /></div>
  {/if}
  {#if score !== undefined}
    <p class="score">
      {#key score}<strong>{score}</strong>{/key}
      <span>{tableWords.points}</span>
    </p>
  {:else if side.piece}
    <img class="score outlined" src={side.piece} alt="" width="30" height="30" />
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: 'badge who score' 22px 'badge detail score' auto / auto minmax(0, 1fr) 42px;
    align-items: center;
    gap: 1px 6px;
    padding: 4px 6px 5px;
    border-radius: 18px;
    transition: background 200ms;
  }

  .slim {
    grid-template: 'badge who score' auto / auto minmax(0, 1fr) auto;
    padding-block: 4px;
  }

  section > :global(:first-child) {
    grid-area: badge;
  }

  .turn {
    background: var(--chosen);
    box-shadow:
      0 0 0 2.5px var(--amber),
      0 4px 0 1px var(--amber-edge);
  }

  .who {
    display: flex;
    grid-area: who;
    align-items: center;
    gap: 4px;
    font-weight: 600;
  }

  .pointer {
    display: grid;
    color: var(--accent-ink);
  }

  .pointer :global(svg) {
    fill: currentColor;
  }

  .detail {
    grid-area: detail;
  }

  .score {
    display: grid;
    grid-area: score;
    text-align: center;
    white-space: nowrap;
  }

  .score strong {
    font-size: 1.4rem;
    line-height: 1;
    animation: pop-in 400ms;
  }

  .score span {
    color: var(--soft-ink);
    font-size: 0.72rem;
  }
</style>
