<!-- A finished match, one frame at a time, with the player's review if they ask for it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Match, Replay } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { replayPath, studyPath } from '../app/routes';
  import { gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { clockText } from '../match/clocks';
  import type { Game } from '../match/game';
  import { optionsOf } from '../match/options';
  import { matchTransport } from '../transport';
  import ReportPlayers from '../meeting/ReportPlayers.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import { LANDSCAPE } from '../ui/media-queries';
  import TopBar from '../ui/TopBar.svelte';
  import Caption from './Caption.svelte';
  import { ReplayCursor } from './cursor.svelte';
  import { matchAt } from './frames';
  import { hasBetterMove } from './grades';
  import PlaybackControls from './PlaybackControls.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import { ReviewLoader } from './review-loader.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import ShareReplay from './ShareReplay.svelte';
  import { words } from './words';

  const STEP_MS = 1_100;
  /** Browsers limit how often the address may change, and a slider changes it very often. */
  const ADDRESS_DELAY_MS = 200;

  let { match, game, replay }: { match: Match; game: Game; replay: Replay } = $props();

  const wantsReview = router.parameter('review') === 'true';
  const cursor = untrack(() => {
    const last = replay.frames.length - 1;
    return new ReplayCursor(last, Number(router.parameter('at') ?? (wantsReview ? last : 0)));
  });
  /** A club's leader has no seat, and names the pupil's. */
  const askedSeat = /^\d$/.test(router.parameter('seat') ?? '')
    ? Number(router.parameter('seat'))
    : null;
  const reviewLoader = untrack(
    () => new ReviewLoader(match.id, wantsReview ? (askedSeat ?? match.you) : null),
  );
  let reveals = $state(router.parameter('reveal') === 'true');
  let isSharing = $state(false);
  const isOnSide = new MediaQuery(LANDSCAPE);
  const isLow = new MediaQuery(`${LANDSCAPE} and (max-height: 500px)`);

  let position: HTMLElement | undefined = $state();

  const secrets = new Resource(
    async () => (reveals ? matchTransport.replay(match.id, true) : null),
    () => reveals,
  );

  const { review } = $derived(reviewLoader);
  const improvable = $derived(
    review?.moves.find((move) => move.seq === cursor.at && hasBetterMove(move, review)),
  );
  const query = $derived(`?at=${cursor.at}${reveals ? '&reveal=true' : ''}`);
  const address = $derived(replayPath(match.id) + query);

  $effect(() => {
    const seat = askedSeat === null ? '' : `&seat=${askedSeat}`;
    const own = reviewLoader.seat === null ? address : `${address}&review=true${seat}`;
    const timer = setTimeout(() => router.replace(own), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });

  /** Under the board, only the bar scrolls away, since the steps and the caption must not. */
  function bringIntoSight(summary: HTMLElement): void {
    if (isOnSide.current) return summary.scrollIntoView({ block: 'nearest' });
    scrollTo(0, 0);
    position?.scrollIntoView();
  }

  $effect(() => {
    void cursor.at;
    if (!cursor.isPlaying || game.commentary?.()) return;
    const timer = setTimeout(() => cursor.playOn(), STEP_MS);
    return () => clearTimeout(timer);
  });
</script>

<main class={[game.layout, { reviewing: reviewLoader.seat !== null }]}>
  <div class="bar">
    <TopBar
      title={gameName(match.game)}
      note={match.clock ? `${t.result.replay} · ${clockText(match)}` : t.result.replay}
      upright={game.layout === 'wide' && isLow.current && reviewLoader.seat === null}
    >
      {#if game.BoardToggle}<game.BoardToggle />{/if}
      <button
        class="button round"
        aria-label={words.share.title}
        onclick={() => (isSharing = true)}
      >
        <Icon name="share" />
      </button>
    </TopBar>
  </div>
  <div class="position" bind:this={position}>
    <ReplayBoard
      {game}
      match={matchAt(match, secrets.value ?? replay, cursor.at)}
      boardKey="{cursor.jumps}:{Boolean(secrets.value)}"
      guide={improvable?.best}
    />
  </div>
  <div class="side stack">
    <PlaybackControls {cursor}>
      {#if game.hasSecrets?.(optionsOf(match))}
        <button
          class={['button', { sunny: reveals }]}
          aria-label={words.reveal}
          title={words.reveal}
          aria-pressed={reveals}
          onclick={() => (reveals = !reveals)}
        >
          <Icon name="eye" />
        </button>
      {/if}
      <a class="button study" href={studyPath(match.id) + query}>{words.study}</a>
    </PlaybackControls>
    <ErrorNotice error={secrets.error} />
    <Caption {game} {match} {replay} {review} {improvable} at={cursor.at}>
      {#if match.you !== null && reviewLoader.seat === null}
        <button class="button primary" onclick={() => (reviewLoader.seat = match.you)}>
          {t.result.review}
        </button>
      {/if}
    </Caption>
    {#if reviewLoader.seat !== null}
      <ReviewPanel {game} {match} {reviewLoader} {cursor} {bringIntoSight} />
    {/if}
    <ReportPlayers seats={match.seats} match={match.id} />
  </div>
</main>

{#if isSharing}
  <ShareReplay {match} link={location.origin + address} onclose={() => (isSharing = false)} />
{/if}

<style>
  /* The board leaves room for the steps and the caption. */
  main {
    --board-height: clamp(250px, min(var(--screen-height) - 345px, 100vw - 16px), 600px);
    display: grid;
    grid-template: 'bar' 'position' 'side' / minmax(0, 1fr);
    gap: 8px;
    max-width: 640px;
    margin-inline: auto;
    padding: max(6px, env(safe-area-inset-top)) 8px max(9px, env(safe-area-inset-bottom));
    overflow-x: var(--clip);
  }

  .wide {
    --board-height: clamp(300px, var(--screen-height) - 296px, 700px);
  }

  /* A card game's long captions scroll in their box. A review has the page to scroll. */
  .wide:not(.reviewing) {
    --caption-height: 4.5rem;
  }

  @media (orientation: portrait) and (max-height: 660px) {
    .wide:not(.reviewing) {
      --board-height: max(300px, var(--screen-height) - 240px);
      --near-seat: none;
    }
  }

  @supports selector(:has(a)) {
    :global(html):has(main) {
      scroll-padding-bottom: 6px;
    }
  }

  .bar {
    grid-area: bar;
  }

  .study {
    font-size: 0.9rem;
    white-space: nowrap;
  }

  .position {
    grid-area: position;
  }

  .side {
    grid-area: side;
    align-content: flex-start;
    gap: 8px;
  }

  /* A review scrolls under the board and its seats, which stay on the screen. */
  @media (orientation: portrait) {
    .reviewing {
      --board-height: clamp(230px, min(var(--screen-height) - 410px, 100vw - 16px), 600px);
    }

    .reviewing.wide {
      --board-height: clamp(300px, var(--screen-height) - 400px, 700px);
    }

    .reviewing .position {
      position: sticky;
      z-index: 2;
      top: 0;
      margin: -6px -8px -2px;
      padding: max(6px, env(safe-area-inset-top)) 8px 8px;
      overflow-x: var(--clip);
      border-radius: 0 0 18px 18px;
      background: var(--sky-top);
      box-shadow: 0 2px 4px var(--shadow);
    }

    /* Keeps a focused control from under the board. */
    .reviewing .side :global(:is(a, button, input, [tabindex])) {
      scroll-margin-top: calc(var(--board-height) + 150px);
    }

    /* Nothing sticks inside a box whose overflow is hidden. */
    @supports not (overflow-x: clip) {
      .reviewing {
        overflow-x: visible;
      }
    }
  }

  /* On its side, a square board has the rest beside it, and so has a review or a large screen. */
  @media (orientation: landscape) and (min-width: 560px) {
    main {
      justify-content: center;
      column-gap: clamp(8px, 2vw, 24px);
      max-width: none;
    }

    .square {
      --board-height: clamp(220px, min(var(--screen-height) - 160px, 100vw - 370px), 640px);
      grid-template:
        'position bar' auto 'position side' 1fr
        / max(var(--board-height), 280px) minmax(0, 380px);
    }

    .wide {
      --board-height: clamp(200px, var(--screen-height) - 296px, 620px);
    }

    .wide.reviewing {
      --board-height: clamp(200px, var(--screen-height) - 72px, 640px);
      grid-template: 'position bar' auto 'position side' 1fr / minmax(0, 900px) clamp(
          250px,
          32vw,
          380px
        );
    }

    :is(.square, .reviewing) .position {
      position: sticky;
      top: 6px;
      align-self: start;
    }

    /* Nothing sticks inside a box whose overflow is hidden. */
    @supports not (overflow-x: clip) {
      :is(.square, .reviewing) {
        overflow-x: visible;
      }
    }
  }

  @media (orientation: landscape) and (min-width: 1040px) {
    .wide {
      --board-height: clamp(300px, var(--screen-height) - 100px, 640px);
      grid-template: 'position bar' auto 'position side' 1fr / minmax(0, 900px) 380px;
    }
  }

  /* The bar stands beside the board, and the caption beside the steps. */
  @media (orientation: landscape) and (min-width: 560px) and (max-height: 500px) {
    .wide:not(.reviewing) {
      --board-height: max(200px, var(--screen-height) - 104px);
      --near-seat: none;
      grid-template: 'bar position' 'side side' / auto minmax(0, 1fr);
    }

    .wide:not(.reviewing) .side {
      grid-template-columns: 250px minmax(0, 1fr);
    }
  }
</style>
