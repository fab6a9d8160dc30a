<script lang="ts">
  import type { Match } from '../api/types';
  import type { Game } from '../games/types';
  import { t } from '../i18n/index.svelte';
  import Icon from '../ui/Icon.svelte';
  import Clock from './Clock.svelte';
  import { isSharedPhone, levelName, ownSeat, seatName } from './seats';
  import SideBadge from './SideBadge.svelte';

  interface Props {
    game: Game;
    match: Match;
    seat: number;
    receivedAt: number;
    showsTurn: boolean;
  }

  let { game, match, seat, receivedAt, showsTurn }: Props = $props();

  const player = $derived(match.seats[seat]);
  const name = $derived(seatName(game, match, seat));
  const hasTurn = $derived(showsTurn && match.turn === seat);
  const side = $derived(game.side(seat));
  const score = $derived(game.scores?.(match.view)[seat]);
  const slim = $derived(!game.scores && !game.SeatDetail);
  const label = $derived(isSharedPhone(match) ? name : `${side.name}: ${name}`);
</script>

<section class={['card', { turn: hasTurn, slim }]} aria-label={label} aria-current={hasTurn}>
  <SideBadge {game} {match} {seat} size={slim ? 34 : 46} />
  <p class="who">
    {#if hasTurn}<span class="pointer"><Icon name="play" size={14} /></span>{/if}
    <bdi class="one-line">{name}</bdi>
    {#if player?.bot}
      <span class="tag">{levelName(player.bot)}</span>
    {:else if ownSeat(match) === seat}
      <span class="tag">{t.common.you}</span>
    {:else if !player?.connected && !match.result}
      <span class="tag warning">{t.table.away}</span>
    {/if}
    {#if player?.timeouts}
      <span class="tag warning" role="img" aria-label={t.table.timeouts(player.timeouts)}>
        <Icon name="hourglass" size={12} />{player.timeouts}
      </span>
    {/if}
    {#if hasTurn && match.remaining_ms !== null}
      <Clock
        remaining={match.remaining_ms}
        since={receivedAt}
        running={match.status === 'playing'}
        audible={match.you === seat}
      />
    {/if}
  </p>
  {#if game.SeatDetail}
    <div class="detail"><game.SeatDetail view={match.view} {seat} /></div>
  {/if}
  {#if score !== undefined}
    <p class="score">
      {#key score}<strong>{score}</strong>{/key}
      <span>{t.table.points}</span>
    </p>
  {:else if side.piece}
    <img class="score outlined" src={side.piece} alt="" width="30" height="30" />
  {/if}
</section>

<style>
  section {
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

  .tag {
    display: flex;
    flex: none;
    align-items: center;
    padding: 0 6px;
    border-radius: 8px;
    background: var(--inset);
    font-size: 0.75rem;
    font-weight: 500;
  }

  .warning {
    background: var(--danger-paper);
    color: var(--danger-ink);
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
