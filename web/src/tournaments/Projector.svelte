<!-- The standings for a whole room. It shows nicknames, unless a leader switches real names on. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { network } from '../api/network.svelte';
  import type { Standing, Tournament } from '../api/types';
  import { router } from '../app/router.svelte';
  import { tournamentPath } from '../app/routes';
  import trophy from '../art/trophy.svg';
  import { keepScreenAwake } from '../device/wake-lock';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import Avatar from '../ui/Avatar.svelte';
  import { takeFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import QrPicture from '../ui/QrPicture.svelte';
  import Switch from '../ui/Switch.svelte';
  import Podium from './Podium.svelte';
  import { shownName } from './shown-name';
  import { hasPlayed, pointsText, projectorLayout } from './standings';
  import StatusLine from './StatusLine.svelte';
  import { words } from './words';

  const PAGE_MS = 10_000;

  let { tournament }: { tournament: Tournament } = $props();

  const isUpright = new MediaQuery('orientation: portrait');
  let showsNames = $state(false);
  let turned = $state(0);

  const { standings, status } = $derived(tournament);
  const hasPodium = $derived(status === 'finished' && standings.some(hasPlayed));
  const invites = $derived(!tournament.club && status === 'waiting');
  const { columns, rows, pages } = $derived(
    projectorLayout(standings.length, isUpright.current ? 1 : hasPodium || invites ? 2 : 3),
  );
  const first = $derived((turned % pages) * columns * rows);
  const showsOpponents = $derived(columns < 3 && !isUpright.current);

  onMount(keepScreenAwake);
  onMount(() => {
    const timer = setInterval(() => (turned += 1), PAGE_MS);
    return () => clearInterval(timer);
  });

  function opponentsOf(player: Standing): string {
    const others = standings.filter((other) => other !== player && other.match === player.match);
    return words.projector.against(
      t.common.list(others.map((other) => shownName(other, showsNames))),
    );
  }
</script>

<svelte:head><title>{tournament.name}</title></svelte:head>

<main>
  <header>
    <button
      class="button round"
      aria-label={t.common.back}
      onclick={() => router.back(tournamentPath(tournament.id))}
    >
      <Icon name="back" />
    </button>
    <h1 class="one-line" tabindex="-1" {@attach takeFocus}><bdi>{tournament.name}</bdi></h1>
    <p class="status">
      {#if network.reachable}<StatusLine {tournament} />{:else}{tableWords.reconnecting}{/if}
    </p>
    {#if standings.some(({ name }) => name)}
      <div class="names">
        <Switch label={words.projector.realNames} bind:checked={showsNames} />
      </div>
    {/if}
  </header>
  <div class="body">
    {#if hasPodium}
      <div class="card side"><img src={trophy} alt="" /><Podium {standings} {showsNames} /></div>
    {:else if invites}
      <div class="card side centred">
        <QrPicture link={location.origin + tournamentPath(tournament.id)} label={words.share.qr} />
        <p>{words.entry.join}</p>
      </div>
    {/if}
    <ol aria-label={words.standings.title} style:--rows={rows}>
      {#each standings.slice(first, first + columns * rows) as player (player.user_id)}
        <li class={{ leading: player.rank <= 3 && player.points > 0 }}>
          {#if tournament.started_at}<span class="rank">{player.rank}</span>{/if}
          <Avatar {player} size={40} />
          <bdi class="one-line">{shownName(player, showsNames)}</bdi>
          <span class="one-line doing">
            {#if player.match && status === 'running'}
              {#if showsOpponents}{opponentsOf(player)}{:else}<Icon name="hourglass" />{/if}
            {:else if player.status === 'withdrawn' && status !== 'finished'}
              {words.standings.away}
            {/if}
          </span>
          {#if tournament.started_at}<strong>{pointsText(player.points)}</strong>{/if}
        </li>
      {:else}
        <li>{words.standings.none}</li>
      {/each}
    </ol>
  </div>
</main>

<style>
  /* Every size follows the font's, and that follows the screen's. */
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5em;
    height: var(--screen-height);
    padding: 0.5em 0.8em 0.7em;
    font-size: min(3.9vh, 2.2vw);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }

  h1 {
    flex: 1;
    font-size: 1.6em;
    line-height: 1.4;
  }

  .status {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--amber);
    color: var(--amber-ink);
    font-size: 1.2em;
    font-weight: 600;
  }

  .names {
    font-size: 1rem;
  }

  .names :global(label) {
    gap: 8px;
  }

  .body {
    display: flex;
    gap: 0.6em;
  }

  .side {
    --qr-size: 12em;
    display: grid;
    flex: 0 0 32%;
    align-content: center;
    gap: 0.5em;
    font-size: 0.85em;
  }

  .side > img {
    justify-self: center;
    width: 5em;
  }

  /* Beside the podium a whole nickname needs smaller letters. */
  .side + ol li {
    font-size: 0.8em;
  }

  ol {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), minmax(0, 2.6em));
    gap: 0.18em 0.6em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding-inline: 0.4em 0.6em;
    border-radius: 0.5em;
    background: var(--paper);
    font-weight: 500;
  }

  .leading {
    background: var(--chosen);
    box-shadow: inset 0 0 0 0.08em var(--amber-edge);
  }

  li :global(img) {
    width: 1.35em;
    height: 1.35em;
  }

  .rank {
    flex: none;
    min-width: 1.2em;
    color: var(--soft-ink);
    text-align: center;
  }

  .doing {
    flex: 1 1 0;
    color: var(--soft-ink);
    font-size: 0.7em;
    text-align: end;
  }

  strong {
    flex: none;
    min-width: 1.2em;
    font-size: 1.15em;
    text-align: end;
  }

  @media (orientation: portrait) {
    main {
      height: auto;
      font-size: 4.6vw;
    }

    header {
      flex-wrap: wrap;
    }

    h1 {
      flex-basis: 70%;
    }

    .body {
      flex-direction: column;
    }

    ol {
      grid-template-rows: repeat(var(--rows), 2.2em);
    }
  }
</style>
