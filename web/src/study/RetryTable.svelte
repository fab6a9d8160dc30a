<!-- The position before a mistake, in which the player looks for a better move. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GradedMove } from '../api/types';
  import { studyPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import PracticeTable from '../practice/PracticeTable.svelte';
  import { percent } from '../replay/grades';
  import { words as replayWords } from '../replay/words';
  import Icon from '../ui/Icon.svelte';
  import { analyse } from './analyst';
  import type { Studied } from './finished-match';
  import { Retry } from './retry.svelte';
  import { words } from './words';

  interface Props extends Studied {
    id: string;
    seat: number;
    mistake: GradedMove;
    /** Which of the `count` mistakes this is, from 1. */
    number: number;
    count: number;
    onnext: () => void;
  }

  let { game, engine, start, blank, id, seat, mistake, number, count, onnext }: Props = $props();

  const retry = untrack(() => {
    const position = { start: { ...start, seq: mistake.seq }, moves: [] };
    return new Retry(game, { engine, analyse }, position, mistake);
  });
  const { board } = retry;

  const { verdict, isMended } = $derived(retry);
  const message = $derived.by(() => {
    if (board.pending) return words.thinking;
    if (!verdict) return words.retry.task(game.nameAction(mistake.action, retry.before.view));
    const said = words.retry.verdicts[verdict.kind];
    return t.common.sentences(said, replayWords.review.chance(percent(verdict.chance)));
  });
</script>

<PracticeTable
  {game}
  blank={{ ...blank, you: seat }}
  state={board}
  you={seat}
  title={words.retry.title}
  note="{words.retry.which(number, count)} · {replayWords.review.move(mistake.seq + 1)}"
  {message}
  tone={verdict ? (isMended ? 'right' : 'wrong') : undefined}
  act={(action) => retry.act(action)}
>
  {#snippet buttons()}
    {#if !verdict}
      <button class="button sunny" onclick={() => board.pointOut(mistake.best)}>
        <Icon name="bulb" size={18} />{words.retry.hint}
      </button>
      <button class="button" data-once onclick={onnext}>{words.retry.skip}</button>
    {:else}
      <a
        class="button"
        href="{studyPath(id)}?at={mistake.seq}&moves={encodeURIComponent(verdict.action)}"
      >
        {replayWords.study}
      </a>
      {#if isMended}
        <button class="button primary" data-once onclick={onnext}>
          {number < count ? words.retry.next : words.retry.done}
        </button>
      {:else}
        <button class="button primary" onclick={() => retry.tryAgain()}>{t.common.retry}</button>
      {/if}
    {/if}
  {/snippet}
</PracticeTable>
