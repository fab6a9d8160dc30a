<!-- How the score came about, what everyone was left holding, and who is ready for more. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import { tableWords } from '../../i18n/table-words';
  import type { ScoreSheetProps } from '../../match/game';
  import { formatSigned } from '../../match/points';
  import { seatName, seatsFromNear } from '../../match/seats';
  import SideBadge from '../../match/SideBadge.svelte';
  import CardRow from './CardRow.svelte';
  import DoubledMark from './DoubledMark.svelte';
  import type { View } from './model';
  import { shareWorking } from './score';
  import StakeBreakdown from './StakeBreakdown.svelte';
  import { words } from './words';

  let { game, match, view, result }: ScoreSheetProps<View> = $props();
</script>

<StakeBreakdown {view} />
<table>
  <thead>
    <tr>
      <th scope="col"><span class="visually-hidden">{words.sheet.player}</span></th>
      <th scope="col" class="points">{words.sheet.score}</th>
      <th scope="col" class="points">{tableWords.total}</th>
    </tr>
  </thead>
  <tbody>
    {#each seatsFromNear(match) as seat (seat)}
      {const player = $derived(match.seats[seat])}
      {const left = $derived(view.hands?.[seat] ?? [])}
      <tr class={{ won: result.winners.includes(seat) }} data-seat={seat}>
        <th scope="row">
          <div class="player">
            <SideBadge {game} {match} {seat} size={32} />
            <div class="about">
              <p>
                <span class="visually-hidden">{game.side(seat, view).name}</span>
                <bdi class="one-line">{seatName(game, match, seat)}</bdi>
                {#if view.doubled?.[seat]}<DoubledMark />{/if}
                {#if player?.wants_rematch || player?.bot}
                  <span class="tag good">{words.sheet.ready}</span>
                {:else if player?.resigned}
                  <span class="tag warning">{tableWords.resigned}</span>
                {:else if seat === match.you}
                  <span class="tag">{t.common.you}</span>
                {/if}
              </p>
              {#if view.doubled}<small>{shareWorking(view, seat)}</small>{/if}
              {#if left.length > 0}<CardRow cards={[...left].reverse()} />{/if}
            </div>
          </div>
        </th>
        <td><strong>{formatSigned(result.scores[seat] ?? 0)}</strong></td>
        <td>{formatSigned(player?.total ?? 0)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --card: 25px;
    /* A whole hand fits one row on a phone. */
    --spread: 0.36;
    width: 100%;
    margin-block: -10px -4px;
    border-spacing: 0 4px;
    table-layout: fixed;
  }

  .points {
    width: 46px;
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 500;
    line-height: 1;
  }

  tbody tr {
    background: var(--inset);
  }

  tbody .won {
    background: var(--chosen);
  }

  tbody th {
    padding: 3px 0 3px 7px;
    border-radius: 14px 0 0 14px;
  }

  td {
    white-space: nowrap;
  }

  td:last-child {
    border-radius: 0 14px 14px 0;
  }

  strong {
    font-size: 1.2rem;
  }

  .won strong {
    color: var(--accent-ink);
  }

  .player {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 42px;
  }

  .about {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px 8px;
    min-width: 0;
  }

  p {
    position: relative;
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    font-size: 0.88rem;
    font-weight: 600;
  }

  small {
    width: 100%;
    font-size: 0.75rem;
    font-weight: 500;
    line-height: 1.1;
    text-align: start;
  }

  @media (max-height: 460px) {
    table {
      --card: 23px;
      margin-top: -22px;
    }

    .player {
      min-height: 34px;
    }

    p {
      width: 12em;
    }

    small {
      width: auto;
    }
  }
</style>
