<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { GameRecord } from '../api/types';
  import trophy from '../art/trophy.svg';
  import { findGame, gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';

  let { record, showsTotals = true }: { record: GameRecord; showsTotals?: boolean } = $props();

  const counts = $derived([
    { label: t.record.wins, count: record.win },
    { label: t.record.losses, count: record.lose },
    { label: t.record.draws, count: record.draw },
  ]);
  // Not drawn as a contest: the player's points include those won from people.
  const totals = $derived([
    {
      label: t.record.myPoints,
      points: record.player_score,
      player: { user_id: session.userId, avatar: session.user?.avatar },
    },
    ...(record.computer_score === 0
      ? []
      : [
          {
            label: t.record.computerPoints,
            points: record.computer_score,
            player: { bot: 'easy' },
          },
        ]),
  ]);
</script>

<section class="card stack" aria-label={gameName(record.game)}>
  <h2>
    <img src={trophy} alt="" width="30" height="30" />{gameName(record.game)}
    {#if record.rating !== null}<span class="tag">
        {t.record.rating}
        {Math.round(record.rating)}{record.provisional ? '?' : ''}
      </span>{/if}
  </h2>
  {#if record.provisional}<p class="soft">{t.record.provisionalNote}</p>{/if}
  <ul class="counts">
    {#each counts as { label, count } (label)}
      <li><strong>{count}</strong> {label}</li>
    {/each}
  </ul>
  {#if showsTotals && findGame(record.game)?.hasPoints}
    <h3>{t.record.totals}</h3>
    <ul class="totals">
      {#each totals as { label, points, player } (label)}
        <li>
          <Avatar {player} size={38} />
          <span>{label}</span>
          <strong>{points}</strong>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .tag {
    margin-inline-start: auto;
    padding: 3px 8px;
    font-size: 0.9rem;
  }

  h3 {
    margin-bottom: -6px;
    font-size: 1rem;
  }

  .counts {
    display: flex;
    gap: 8px;
  }

  .counts li {
    display: grid;
    flex: 1;
    padding: 8px;
    border-radius: 14px;
    background: var(--inset);
    text-align: center;
  }

  .counts strong {
    font-size: 1.9rem;
  }

  .counts li:first-child strong {
    color: var(--accent-ink);
  }

  .totals li {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0 10px;
    padding-block: 4px;
    align-items: center;
  }
</style>
