<script lang="ts">
  import type { Match, MatchResult } from '../api/types';
  import trophy from '../art/trophy.svg';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import type { Game } from './game';
  import { seatName } from './seats';
  import SideBadge from './SideBadge.svelte';

  let { game, match, result }: { game: Game; match: Match; result: MatchResult } = $props();
</script>

<ul aria-label={tableWords.points}>
  {#each result.scores as score, seat (seat)}
    {const won = $derived(result.winners.includes(seat))}
    <li class={{ won }}>
      <SideBadge {game} {match} {seat} />
      <bdi class="one-line">{seatName(game, match, seat)}</bdi>
      <strong>{score}</strong>
      {#if won}<img src={trophy} alt={t.result.won} width="38" height="38" />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: 10px;
  }

  li {
    position: relative;
    display: grid;
    flex: 1;
    justify-items: center;
    min-width: 0;
    padding: 10px 8px 6px;
    border: 2px solid transparent;
    border-radius: 16px;
    background: var(--inset);
  }

  .won {
    border-color: var(--amber-edge);
    background: var(--chosen);
  }

  bdi {
    max-width: 100%;
    margin-top: 4px;
    font-size: 0.9rem;
  }

  strong {
    font-size: 1.8rem;
  }

  img {
    position: absolute;
    top: -10px;
    right: -6px;
    transform: rotate(14deg);
  }
</style>
