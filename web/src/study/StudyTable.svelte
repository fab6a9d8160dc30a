<!-- A game's board with both sides in the player's hands, and the bot's opinion under it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Match } from '../api/types';
  import { router } from '../app/router.svelte';
  import type { StudyStart } from '../engine/calls';
  import type { Engine } from '../engine/engine';
  import { gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import type { Game } from '../match/game';
  import { optionNames, optionsOf } from '../match/options';
  import { seatName, sideOf } from '../match/seats';
  import PracticeTable from '../practice/PracticeTable.svelte';
  import { describeResult } from '../replay/frames';
  import { recordOf } from '../replay/gomoku-record';
  import RecordDownloads from '../replay/RecordDownloads.svelte';
  import { words as replayWords } from '../replay/words';
  import { replayKeyStep } from '../ui/arrow-keys';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import { AnalysisLoader } from './analysis-loader.svelte';
  import BestMoves from './BestMoves.svelte';
  import { Study } from './study.svelte';
  import { words } from './words';

  /** Browsers limit how often the address may change. */
  const ADDRESS_DELAY_MS = 200;

  let {
    game,
    engine,
    start,
    blank,
  }: { game: Game; engine: Engine; start: StudyStart; blank: Match } = $props();

  const study = untrack(
    () =>
      new Study(game, engine, start, {
        at: Number(router.parameter('at') ?? Infinity),
        moves: router.parameter('moves')?.split(' ').filter(Boolean) ?? [],
        reveals: router.parameter('reveal') === 'true',
      }),
  );
  const analysis = new AnalysisLoader(() => study.position);
  const { board } = study;
  let isSaving = $state(false);

  const { frame, path } = $derived(study);
  const isWide = $derived(game.layout === 'wide');
  const you = $derived(frame.turn ?? frame.last?.seat ?? 0);
  // Only the near hand of a card game can be played, so its table turns to the seat to act.
  const seated = $derived(isWide ? { ...blank, you } : blank);
  const match: Match = $derived({ ...seated, ...frame });

  const message = $derived.by(() => {
    const { last, view } = board.frame;
    if (board.isPlaying && last) {
      return isWide
        ? words.showingLine
        : game.narrate(last, view, seatName(game, blank, last.seat));
    }
    if (frame.turn === null) return describeResult(game, match);
    const where = path.moves.length > 0 ? words.ownMoves(path.moves.length) : words.inGame(path.at);
    const name = isWide ? seatName(game, blank, frame.turn) : sideOf(game, match, frame.turn).name;
    return t.common.sentences(where, tableWords.turnOf(name));
  });

  // So that a reload, or a copied link, comes back to the same position.
  $effect(() => {
    const values = { at: path.at, moves: path.moves.join(' '), reveal: study.reveals };
    const timer = setTimeout(() => router.setParameters(values), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    const step = replayKeyStep(event);
    if (!step) return;
    event.preventDefault();
    if (step < 0) study.back();
    else study.forward();
  }
</script>

<svelte:window {onkeydown} />

<!-- Never disabled: a button that is would drop the keyboard's focus at either end. -->
{#snippet step(label: string, icon: IconName, go: () => void, isOpen: boolean)}
  <button class="button" aria-label={label} title={label} aria-disabled={!isOpen} onclick={go}>
    <Icon name={icon} />
  </button>
{/snippet}

<PracticeTable
  {game}
  blank={seated}
  state={board}
  {you}
  title={replayWords.study}
  note={[gameName(blank.game), ...optionNames(game, optionsOf(blank))].join(' · ')}
  {message}
  act={(action) => study.act(action)}
>
  {#snippet tools()}
    {#if game.hasSecrets?.(optionsOf(blank))}
      <button
        class={['button round', { sunny: study.reveals }]}
        aria-label={replayWords.reveal}
        aria-pressed={study.reveals}
        onclick={() => study.toggleReveal()}
      >
        <Icon name="eye" />
      </button>
    {:else if blank.game === 'gomoku'}
      <button class="button round" aria-label={words.save} onclick={() => (isSaving = true)}>
        <Icon name="download" />
      </button>
    {/if}
  {/snippet}
  {#snippet buttons()}
    {#if path.moves.length > 0}
      {@render step(words.toGame, 'again', () => study.goTo(path.at), true)}
    {:else}
      {@render step(replayWords.steps.first, 'first', () => study.goTo(0), study.canGoBack)}
    {/if}
    {@render step(words.takeBack, 'back', () => study.back(), study.canGoBack)}
    {@render step(replayWords.steps.next, 'forward', () => study.forward(), study.canGoForward)}
    {#if !isWide}
      {@render step(
        replayWords.steps.last,
        'last',
        () => study.goTo(Infinity),
        study.canGoForward || path.moves.length > 0,
      )}
    {/if}
  {/snippet}
  {#snippet footer()}
    <BestMoves {game} {study} {analysis} />
  {/snippet}
</PracticeTable>

{#if isSaving}
  <Dialog title={words.save} onclose={() => (isSaving = false)}>
    <RecordDownloads record={recordOf(match)} name="gomoku-study" />
  </Dialog>
{/if}

<style>
  [aria-disabled='true'] {
    --face: var(--inset);
    --rim: var(--inset);
    color: var(--faint-ink);
    cursor: default;
  }
</style>
