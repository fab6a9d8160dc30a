<!-- Teaches by doing, on the real board, from a script that the rules have played out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gamePath } from '../app/routes';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { t } from '../i18n/index.svelte';
  import Celebration from '../match/Celebration.svelte';
  import type { Course } from '../match/course';
  import type { Game } from '../match/game';
  import SquareLayout from '../match/SquareLayout.svelte';
  import { progress } from '../progress/progress.svelte';
  import { MOST_STARS } from '../progress/stars';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Owl from '../ui/Owl.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import LessonBoard from './LessonBoard.svelte';
  import { LessonRun } from './lesson-run.svelte';
  import ReadAloud from './ReadAloud.svelte';
  import WideLessonLayout from './WideLessonLayout.svelte';
  import { words } from './words';

  let { gameId, game, course }: { gameId: string; game: Game; course: Course } = $props();

  const { lessons } = untrack(() => course);
  const isLearnt = (id: string): boolean => progress.stars(gameId, 'lesson', id) > 0;

  let run = $state.raw(begin(lessons.findIndex(({ id }) => !isLearnt(id))));
  let graduated = $state(false);

  const index = $derived(lessons.indexOf(run.lesson));
  const isDone = $derived(run.answer !== null);
  const Layout = $derived(game.layout === 'wide' ? WideLessonLayout : SquareLayout);
  const speech = $derived(graduated ? course.words().done : run.speech);

  /** A player who has learnt every lesson begins again at the first. */
  function begin(wanted: number): LessonRun {
    const lesson = lessons[wanted] ?? lessons[0];
    if (!lesson) throw new Error(`${gameId} has no lessons.`);
    const earn = (): void => progress.earn(gameId, 'lesson', lesson.id, MOST_STARS);
    return new LessonRun(game, course, lesson, earn);
  }

  function open(next: number): void {
    graduated = next === lessons.length;
    if (graduated) playSound(SOUNDS.win);
    else run = begin(next);
  }
</script>

<Layout>
  {#snippet bar()}
    <TopBar title={t.home.tutorial} note={words.progress(index + 1, lessons.length)}>
      <ReadAloud text={speech} />
    </TopBar>
  {/snippet}

  {#snippet above()}
    <div class="card teacher">
      <Owl mood={isDone ? 'happy' : 'calm'} size={game.layout === 'wide' ? 44 : 60} />
      <p role="status">{run.speech}</p>
    </div>
  {/snippet}

  {#snippet board()}
    {#key run}<LessonBoard {gameId} {game} seatCount={course.seats} {run} />{/key}
  {/snippet}

  {#snippet below()}
    <div class="progress" role="img" aria-label={words.progress(index + 1, lessons.length)}>
      {#each lessons as { id }, position (id)}
        <span class={{ earned: isLearnt(id), current: position === index }}>
          <Icon name="star" size={20} />
        </span>
      {/each}
    </div>
    {#if game.DraftInput && run.board.draft && !isDone}
      <div class="confirm">
        <p>{game.turnPrompt(run.board.frame.view, run.board.frame.legal, run.board.draft)}</p>
        <game.DraftInput
          legal={run.board.frame.legal}
          draft={run.board.draft}
          setDraft={(draft) => run.board.setDraft(draft)}
          act={(action) => run.act(action)}
        />
      </div>
    {:else}
      <div class="button-row">
        <button
          class="button"
          aria-label={words.previous}
          disabled={index === 0}
          onclick={() => open(index - 1)}
        >
          <Icon name="back" />
        </button>
        <button class="button" disabled={isDone} onclick={() => run.showMove()}>
          <Icon name="bulb" />{words.showMe}
        </button>
        <button
          class={['button onward', { primary: isDone }]}
          data-once
          onclick={() => open(index + 1)}
        >
          {index === lessons.length - 1 ? words.finish : words.next}<Icon name="forward" />
        </button>
      </div>
    {/if}
  {/snippet}
</Layout>

{#if graduated}
  <Dialog title={words.doneTitle} onclose={() => (graduated = false)}>
    {#snippet picture()}<Celebration />{/snippet}
    <p>{course.words().done}</p>
    <a class="button primary big" href="{gamePath(gameId, 'new')}?with=bot" data-replace>
      {t.modes.bot}
    </a>
    <button class="button" onclick={() => open(0)}>{words.again}</button>
  </Dialog>
{/if}

<style>
  .teacher {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--teacher-height, 6rem);
    padding: 4px 10px;
    font-size: var(--teacher-text, 1rem);
    font-weight: 500;
    line-height: 1.2;
  }

  .progress {
    display: flex;
    justify-content: space-evenly;
    padding: 3px 5px;
    border-radius: 16px;
    background: var(--paper);
    color: var(--soft-ink);
  }

  .progress span {
    display: grid;
    opacity: 0.45;
  }

  .progress .current {
    opacity: 1;
    transform: scale(1.2);
  }

  .progress .earned {
    color: var(--amber-edge);
    opacity: 1;
    animation: pop-in 400ms;
  }

  .earned :global(svg) {
    fill: var(--amber);
  }

  .button-row,
  .confirm {
    height: 48px;
  }

  .button-row > .button {
    gap: 3px;
    padding-inline: 6px;
    white-space: nowrap;
  }

  .onward {
    flex-grow: 3;
  }

  .confirm {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline: 12px 4px;
    border-radius: 16px;
    background: var(--inset);
    font-weight: 500;
  }
</style>
