<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { Tournament } from '../api/types';
  import { matchPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import { shownName } from './shown-name';
  import { pointsText, sharedPoints } from './standings';
  import { words } from './words';

  const AT_A_TIME = 50;

  let { tournament }: { tournament: Tournament } = $props();

  let most = $state(AT_A_TIME);

  const { standings } = $derived(tournament);
  const hasBegun = $derived(tournament.started_at !== null);
  const isFinalSwiss = $derived(
    tournament.status === 'finished' && tournament.format === 'swiss' && hasBegun,
  );
  const tied = $derived(isFinalSwiss ? sharedPoints(standings) : []);
  const shown = $derived(
    standings.filter(({ user_id }, index) => index < most || user_id === session.userId),
  );
</script>

<section class="card list-card">
  <h2>{hasBegun ? words.standings.title : words.players(standings.length)}</h2>
  <ol aria-label={words.standings.title}>
    {#each shown as player (player.user_id)}
      {const name = $derived(shownName(player, true))}
      <li class={['row', { own: player.user_id === session.userId }]}>
        {#if hasBegun}<span class="rank">{player.rank}</span>{/if}
        <Avatar {player} size={34} />
        <span class="what">
          <bdi class="one-line">{name}</bdi>
          {#if player.name}<bdi class="one-line soft">{player.nickname}</bdi>{/if}
          {#if hasBegun}<span class="soft">
              {words.record(player.wins, player.draws, player.losses)}
            </span>{/if}
        </span>
        {#if player.match}
          <a
            class="icon-button"
            href={matchPath(player.match)}
            aria-label={words.standings.watch(name)}
          >
            <Icon name="eye" />
          </a>
        {:else if player.status === 'withdrawn' && tournament.status !== 'finished'}
          <span class="tag">{words.standings.away}</span>
        {/if}
        {#if hasBegun}
          <span class="score">
            <strong>{pointsText(player.points)}</strong>
            {#if tied.includes(player.points)}
              <span class="soft">
                {words.standings.tieBreaks(
                  pointsText(player.buchholz),
                  pointsText(player.sonneborn_berger),
                )}
              </span>
            {/if}
          </span>
        {/if}
      </li>
    {:else}
      <li class="soft">{words.standings.none}</li>
    {/each}
  </ol>
  {#if standings.length > shown.length}
    <button class="button" onclick={() => (most += AT_A_TIME)}>{t.common.more}</button>
  {/if}
  {#if tied.length > 0}<p class="soft">{words.standings.ties}</p>{/if}
</section>

<style>
  .own {
    border-radius: 8px;
    background: var(--chosen);
    box-shadow:
      -6px 0 var(--chosen),
      6px 0 var(--chosen);
  }

  .rank {
    flex: none;
    min-width: 1.3em;
    font-weight: 600;
    text-align: center;
  }

  li .soft {
    font-size: 0.78rem;
  }

  .score {
    display: grid;
    flex: none;
    min-width: 1.6em;
    text-align: end;
  }

  strong {
    font-size: 1.3rem;
  }
</style>
