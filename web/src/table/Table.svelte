<!-- The shell that every game is played in: seats, clocks, prompt, controls and result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Match } from '../api/types';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import type { Game } from '../match/game';
  import {
    isAgainstBots,
    isSharedPhone,
    optionNames,
    optionsOf,
    seatName,
    seatsFromNear,
  } from '../match/seats';
  import Stage from '../match/Stage.svelte';
  import SeatTalk from '../talk/SeatTalk.svelte';
  import { Talk } from '../talk/talk.svelte';
  import TalkSheets from '../talk/TalkSheets.svelte';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import OptionsForm from '../ui/OptionsForm.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import Controls from './Controls.svelte';
  import { Dealer } from './dealer.svelte';
  import Ending from './Ending.svelte';
  import FairDeal from './FairDeal.svelte';
  import PauseCover from './PauseCover.svelte';
  import { pauseWhile } from './pause-while.svelte';
  import Prompt from './Prompt.svelte';
  import { ratingsOf } from './ratings';
  import SeatCard from './SeatCard.svelte';
  import SeatTile from './SeatTile.svelte';
  import Spinner, { isSpinDue } from './Spinner.svelte';
  import Verdict from './Verdict.svelte';
  import WideStage from './WideStage.svelte';

  let { live, match, game }: { live: LiveMatch; match: Match; game: Game } = $props();

  const dealer = untrack(() => new Dealer(live, game));
  const opening = untrack(() => match);
  const ratings = ratingsOf(() => match);
  const talk = new Talk(() => match);
  let spinning = $state(untrack(() => game.starter === 'chance' && isSpinDue(opening)));

  // The board waits for the spinner, so that a quick first move is not made out of sight.
  const shown = $derived(spinning ? { ...opening, seats: match.seats } : match);
  const [near = 0, ...far] = $derived(seatsFromNear(match));
  const isWide = $derived(game.layout === 'wide');
  const Seat = $derived(isWide ? SeatTile : SeatCard);
  const paused = $derived(match.status === 'paused');
  const result = $derived(dealer.movingOn || game.commentary?.() ? null : match.result);
  const rating = $derived(match.you === null ? undefined : ratings.value?.[match.you]);

  const narration = $derived.by(() => {
    if (!shown.last || dealer.tookBack) return '';
    const name = seatName(game, match, shown.last.seat);
    if (shown.last.by !== 'clock') return game.narrate(shown.last, shown.view, name);
    // Where the computer steps in, a timeout comes with a move that the others must hear of.
    return game.movesOnTimeout || shown.seats[shown.last.seat]?.autoplay
      ? t.common.sentences(t.table.timedOut(name), game.narrate(shown.last, shown.view, name))
      : t.table.timedOut(name);
  });

  untrack(() =>
    pauseWhile(
      () =>
        ['options', 'help'].includes(router.sheet) &&
        (isAgainstBots(match) || isSharedPhone(match)),
      live,
      dealer,
    ),
  );

  $effect(() => {
    live.onSaid = (said) => talk.hear(said);
  });

  // Only a rematch agreed while we watch leads on; an old match stays open to be looked at.
  $effect(() => {
    if (match.rematch && !opening.rematch && match.you !== null) {
      router.replace(matchPath(match.rematch));
    }
  });
</script>

{#snippet seatCard(seat: number)}
  <Seat
    {game}
    {seat}
    match={shown}
    receivedAt={live.receivedAt}
    showsTurn={!spinning}
    rating={ratings.value?.[seat]}
  >
    <SeatTalk {talk} {seat} name={seatName(game, match, seat)} isNear={seat === near} />
  </Seat>
{/snippet}

{#snippet bar()}
  <TopBar title={gameName(match.game)} note={t.common.list(optionNames(game, optionsOf(match)))}>
    {#if game.BoardSwitch}<game.BoardSwitch />{/if}
    <button
      class="button round"
      aria-label={t.options.title}
      onclick={() => router.openSheet('options')}
    >
      <Icon name="options" />
    </button>
  </TopBar>
{/snippet}

{#snippet board()}
  <div inert={paused || spinning}>
    <game.Board
      view={shown.view}
      legal={shown.legal}
      last={shown.last}
      seq={shown.seq}
      you={shown.you}
      pending={live.pendingAction}
      guide={dealer.hint}
      draft={dealer.draft}
      compose={(draft) => dealer.compose(draft)}
      act={(action) => dealer.act(action)}
      say={(text) => dealer.say(text)}
      match={shown}
      nameOf={(seat) => seatName(game, match, seat)}
      {seatCard}
    />
  </div>
  {#if spinning}
    <Spinner {game} {match} ondone={() => (spinning = false)} />
  {:else if paused}
    <PauseCover onresume={live.can('resume') ? () => dealer.command('resume') : null} />
  {/if}
{/snippet}

{#snippet below()}
  {@render seatCard(near)}
  <p class="visually-hidden" aria-live="polite">{narration}</p>
  {#if result && game.resultPlace === 'beside-board'}
    <Verdict {live} {dealer} {game} {match} {result} {rating} isNews={!opening.result} />
  {:else}
    <Prompt {live} {dealer} {game} {match} {spinning} />
    {#if result}
      <Ending {live} {dealer} {game} {match} {result} {rating} isNews={!opening.result} />
    {:else}
      <Controls {live} {dealer} {game} {match} room={isWide ? 3 : 5} />
    {/if}
  {/if}
{/snippet}

{#if isWide}
  <WideStage {bar} {board} {below} />
{:else}
  <Stage {bar} {board} {below}>
    {#snippet above()}
      <div class="far">
        {#each far as seat (seat)}{@render seatCard(seat)}{/each}
      </div>
    {/snippet}
  </Stage>
{/if}

<TalkSheets {talk} {match} />
{#if router.sheet === 'options'}
  <Dialog title={t.options.title} onclose={() => router.closeSheet()}>
    <OptionsForm /><FairDeal {match} />
  </Dialog>
{:else if router.sheet === 'help'}
  <Dialog title={t.home.help} onclose={() => router.closeSheet()}><game.Help /></Dialog>
{/if}

<style>
  .far {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
</style>
