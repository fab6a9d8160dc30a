<!-- The shell that every game is played in: seats, clocks, prompt, controls and result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Match } from '../api/types';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { keepScreenAwake } from '../device/wake-lock';
  import { gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import { characterName } from '../ladder/rungs';
  import { isLocal } from '../local/ids';
  import { words as localWords } from '../local/words';
  import { clockText, hasLiveClock } from '../match/clocks';
  import type { Game } from '../match/game';
  import { optionNames, optionsOf } from '../match/options';
  import { isAlone, seatName, seatsFromNear } from '../match/seats';
  import SquareLayout from '../match/SquareLayout.svelte';
  import { progress } from '../progress/progress.svelte';
  import { CharacterTalk } from '../talk/character-talk.svelte';
  import CharacterSeat from '../talk/CharacterSeat.svelte';
  import SeatTalk from '../talk/SeatTalk.svelte';
  import { TableTalk } from '../talk/table-talk.svelte';
  import TalkSheets from '../talk/TalkSheets.svelte';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { makeInert } from '../ui/inert';
  import { LOW_LANDSCAPE } from '../ui/media-queries';
  import SettingsForm from '../ui/SettingsForm.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import ConfirmDialog, { type Confirmable } from './ConfirmDialog.svelte';
  import Controls from './Controls.svelte';
  import FairDeal from './FairDeal.svelte';
  import FirstPlayerSpinner, { isSpinDue } from './FirstPlayerSpinner.svelte';
  import { ladderWin } from './ladder-result';
  import { goOnToNextGame } from './next-tournament-game.svelte';
  import PauseOverlay from './PauseOverlay.svelte';
  import { pauseWhile } from './pause-while.svelte';
  import Prompt from './Prompt.svelte';
  import { ratingsOf } from './ratings';
  import ResultDialog from './ResultDialog.svelte';
  import ResultPanel from './ResultPanel.svelte';
  import SeatCard from './SeatCard.svelte';
  import SeatTile from './SeatTile.svelte';
  import { TableController } from './table-controller.svelte';
  import WideLayout from './WideLayout.svelte';

  let { live, match, game }: { live: LiveMatch; match: Match; game: Game } = $props();

  const controller = untrack(() => new TableController(live, game));
  const opening = untrack(() => match);
  const ratings = ratingsOf(() => match);
  const talk = new TableTalk(
    () => match,
    (phrase) => live.say(phrase),
  );
  let spinning = $state(untrack(() => game.starter === 'chance' && isSpinDue(opening)));
  let question: Confirmable | null = $state(null);
  let isHidden = $state(document.hidden);
  const isLow = new MediaQuery(LOW_LANDSCAPE);

  // The board waits for the spinner, so that a quick first move is not made out of sight.
  const shown = $derived(spinning ? { ...opening, seats: match.seats } : match);
  // Out of touch, the time left is unknown: after an outage the server gives time back.
  const seated = $derived(live.reconnecting ? { ...shown, remaining_ms: null } : shown);
  const [near = 0, ...far] = $derived(seatsFromNear(match));
  const isWide = $derived(game.layout === 'wide');
  const Seat = $derived(isWide ? SeatTile : SeatCard);
  const paused = $derived(match.status === 'paused');
  const result = $derived(controller.isRestarting || game.commentary?.() ? null : match.result);
  const rating = $derived(match.you === null ? undefined : ratings.value?.[match.you]);

  // A result's dialog covers the seats, and says the last remark itself.
  const hidesSeats = $derived(spinning || (match.result && game.resultPlace === 'over-board'));
  const characters = new CharacterTalk(() => (hidesSeats ? null : match));

  const note = $derived(
    [
      isLocal(match.id) && localWords.mark,
      t.common.list(optionNames(game, optionsOf(match))),
      match.clock && clockText(match),
    ]
      .filter(Boolean)
      .join(' · '),
  );

  const narration = $derived.by(() => {
    if (!shown.last || controller.wasUndone) return '';
    const name = seatName(game, match, shown.last.seat);
    if (shown.last.by !== 'clock') return game.narrate(shown.last, shown.view, name);
    // Where the computer steps in, a timeout comes with a move that the others must hear of.
    return game.movesOnTimeout || shown.seats[shown.last.seat]?.autoplay
      ? t.common.sentences(tableWords.timedOut(name), game.narrate(shown.last, shown.view, name))
      : tableWords.timedOut(name);
  });

  const isOutOfSight = $derived(
    ['options', 'help'].includes(router.sheet) || (isHidden && hasLiveClock(match)),
  );
  untrack(() => pauseWhile(() => isOutOfSight && isAlone(match), live, controller));

  // A phone that went to sleep during the other's long turn would cost its player their own.
  const hasRunningClock = $derived(hasLiveClock(match) && match.status === 'playing');
  $effect(() => {
    if (hasRunningClock) return keepScreenAwake();
  });

  $effect(() => {
    live.onSaid = (said) => talk.hear(said);
  });

  $effect(() => {
    const won = ladderWin(game, match);
    // An old match on the device may have been played signed out, by someone else.
    if (!won || (opening.result && isLocal(match.id))) return;
    untrack(() => progress.earn(match.game, 'rung', won.level, won.stars));
  });

  // An old game of a tournament was opened to be looked at, so only the banner calls from it.
  if (!opening.result) goOnToNextGame(() => match);

  // Only a rematch agreed while we watch leads on; an old match stays open to be looked at.
  $effect(() => {
    if (match.rematch && !opening.rematch && match.you !== null) {
      router.replace(matchPath(match.rematch));
    }
  });
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

{#snippet seatCard(seat: number)}
  {const level = $derived(match.seats[seat]?.bot)}
  <Seat
    {game}
    {seat}
    match={seated}
    receivedAt={live.receivedAt}
    showsTurn={!spinning}
    rating={ratings.value?.[seat]}
  >
    {#if level && characterName(match.game, level)}
      <CharacterSeat
        game={match.game}
        {level}
        name={seatName(game, match, seat)}
        remark={characters.remark?.seat === seat ? characters.remark : null}
        isNear={seat === near}
      />
    {:else if !isLocal(match.id)}
      <SeatTalk {talk} {seat} name={seatName(game, match, seat)} isNear={seat === near} />
    {/if}
  </Seat>
{/snippet}

{#snippet bar()}
  <TopBar title={gameName(match.game)} {note} upright={isWide && isLow.current}>
    {#if game.BoardToggle}<game.BoardToggle />{/if}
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
  <div {@attach (paused || spinning) && makeInert}>
    <game.Board
      view={shown.view}
      legal={shown.legal}
      last={shown.last}
      seq={shown.seq}
      you={shown.you}
      pending={live.pendingAction}
      guide={controller.hint}
      draft={controller.draft}
      setDraft={(draft) => controller.setDraft(draft)}
      act={(action) => controller.act(action)}
      showNotice={(text) => controller.showNotice(text)}
      match={shown}
      nameOf={(seat) => seatName(game, match, seat)}
      {seatCard}
    />
  </div>
  {#if spinning}
    <FirstPlayerSpinner {game} {match} ondone={() => (spinning = false)} />
  {:else if paused}
    <PauseOverlay onresume={live.can('resume') ? () => controller.command('resume') : null} />
  {/if}
{/snippet}

{#snippet below()}
  {@render seatCard(near)}
  <p class="visually-hidden" aria-live="polite">{narration}</p>
  {#if result && game.resultPlace === 'beside-board'}
    <ResultPanel {live} {controller} {game} {match} {result} {rating} justEnded={!opening.result} />
  {:else}
    <Prompt
      {live}
      {controller}
      {game}
      {match}
      {spinning}
      onacceptdraw={() => (question = 'accept')}
    />
    {#if result}
      <ResultDialog
        {live}
        {controller}
        {game}
        {match}
        {result}
        {rating}
        justEnded={!opening.result}
      />
    {:else}
      <Controls
        {live}
        {controller}
        {game}
        {match}
        room={isWide ? 3 : 5}
        ask={(asked) => (question = asked)}
      />
    {/if}
  {/if}
{/snippet}

{#if isWide}
  <WideLayout {bar} hasUprightBar={isLow.current} {board} {below} />
{:else}
  <SquareLayout {bar} {board} {below}>
    {#snippet above()}
      <div class="far">
        {#each far as seat (seat)}{@render seatCard(seat)}{/each}
      </div>
    {/snippet}
  </SquareLayout>
{/if}

{#if question}
  <ConfirmDialog {question} {controller} {game} {match} onclose={() => (question = null)} />
{/if}
<TalkSheets {talk} {match} />
{#if router.sheet === 'options'}
  <Dialog title={t.options.title} onclose={() => router.closeSheet()}>
    <SettingsForm /><FairDeal {match} />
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
