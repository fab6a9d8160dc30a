<!-- Teaches by doing, on the real board, from a script that the rules have played out. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { TimedValue } from '../../app/async-state.svelte';
  import { gamePath } from '../../app/routes';
  import { playSound } from '../../audio/output.svelte';
  import { SOUNDS } from '../../audio/sounds';
  import { stored } from '../../device/storage';
  import { t } from '../../i18n/index.svelte';
  import { lookUp } from '../../i18n/look-up';
  import Celebration from '../../match/Celebration.svelte';
  import SquareLayout from '../../match/SquareLayout.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Owl from '../../ui/Owl.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import Board from './Board.svelte';
  import { explain } from './descriptions';
  import { forestAmbush } from './entry';
  import { LESSONS } from './tutorial-data';
  import { words } from './words';

  const NOTICE_MS = 3_000;
  const PRAISE_DELAY_SECONDS = 0.8;

  const notice = new TimedValue<string>();
  // By the lessons' ids, which stay the same when a release adds a lesson.
  const saved = stored<{ lesson?: string; learnt: string[] }>('tutorial');
  const progress = saved.read();
  const learnt = new SvelteSet<string>(progress?.learnt);
  let index = $state(
    Math.max(
      LESSONS.findIndex(({ id }) => id === progress?.lesson),
      0,
    ),
  );
  let done = $state(false);
  let graduated = $state(false);

  const lesson = $derived(LESSONS[index]);
  const after = $derived(done ? lesson?.after : null);
  const isLast = $derived(index === LESSONS.length - 1);

  const speech = $derived.by(() => {
    const text = lookUp(words.tutorial.lessons, lesson?.id);
    if (!done) return notice.value ?? text?.task;
    const refusal = lesson && whyRefused(lesson.action);
    return refusal && text ? t.common.sentences(refusal, text.done) : text?.done;
  });

  $effect(() => saved.write({ lesson: graduated ? undefined : lesson?.id, learnt: [...learnt] }));

  function whyRefused(action: string): string | undefined {
    const reason = lesson?.refusals[action];
    return reason && lesson && explain(reason, action, lesson.view);
  }

  async function act(action: string): Promise<boolean> {
    if (done) return false;
    done = action === lesson?.action;
    if (done && lesson) {
      learnt.add(lesson.id);
      playSound(SOUNDS.chosen, PRAISE_DELAY_SECONDS);
    } else {
      notice.show(whyRefused(action) ?? words.tutorial.follow, NOTICE_MS);
    }
    if (!after) playSound(SOUNDS.refused);
    return Boolean(after);
  }

  function open(next: number): void {
    graduated = next === LESSONS.length;
    if (graduated) return playSound(SOUNDS.win);
    index = next;
    done = false;
    notice.clear();
  }
</script>

<SquareLayout>
  {#snippet bar()}<TopBar title={t.home.tutorial} />{/snippet}

  {#snippet above()}
    <div class="card teacher">
      <Owl mood={done ? 'happy' : 'calm'} size={60} />
      <p role="status">{speech}</p>
    </div>
  {/snippet}

  {#snippet board()}
    {#if lesson}
      {#key lesson}
        <Board
          view={after?.view ?? lesson.view}
          legal={done ? [] : lesson.legal}
          last={after?.last ?? null}
          seq={after ? 1 : 0}
          you={done ? null : 0}
          pending={null}
          guide={done ? undefined : lesson.action}
          {act}
          showNotice={(text) => notice.show(text, NOTICE_MS)}
        />
      {/key}
    {/if}
  {/snippet}

  {#snippet below()}
    <div
      class="progress"
      role="img"
      aria-label={words.tutorial.progress(index + 1, LESSONS.length)}
    >
      {#each LESSONS as { id }, position (id)}
        <span class={{ earned: learnt.has(id), current: position === index }}>
          <Icon name="star" size={20} />
        </span>
      {/each}
    </div>
    <div class="button-row">
      <button class="button" disabled={index === 0} onclick={() => open(index - 1)}>
        {words.tutorial.previous}
      </button>
      <button class={['button big', { primary: done }]} onclick={() => open(index + 1)}>
        {isLast ? words.tutorial.finish : words.tutorial.next}<Icon name="forward" />
      </button>
    </div>
  {/snippet}
</SquareLayout>

{#if graduated}
  <Dialog title={words.tutorial.doneTitle} onclose={() => (graduated = false)}>
    {#snippet picture()}<Celebration />{/snippet}
    <p>{words.tutorial.done}</p>
    <a class="button primary big" href="{gamePath(forestAmbush.id, 'new')}?with=bot" data-replace>
      {t.modes.bot}
    </a>
    <button class="button" onclick={() => open(0)}>{words.tutorial.again}</button>
  </Dialog>
{/if}

<style>
  .teacher {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 6rem;
    padding: 6px 12px;
    font-size: 1.05rem;
    font-weight: 500;
    line-height: 1.25;
  }

  .progress {
    display: flex;
    justify-content: space-evenly;
    padding: 5px;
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
    scale: 1.2;
  }

  .progress .earned {
    color: var(--amber-edge);
    opacity: 1;
    animation: pop-in 400ms;
  }

  .earned :global(svg) {
    fill: var(--amber);
  }

  .big {
    flex-grow: 3;
  }
</style>
