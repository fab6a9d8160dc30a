<!-- A review: its progress, the chart of winning chances, the worst moments and every grade. -->
<script lang="ts">
  import type { GradedMove, Match } from '../api/types';
  import { retryPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import type { Game } from '../match/game';
  import { isSharedPhone, seatName } from '../match/seats';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import LineChart from '../ui/LineChart.svelte';
  import Notice from '../ui/Notice.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import type { ReplayCursor } from './cursor.svelte';
  import { frameOf, gradeOf, mistakesIn, percent } from './grades';
  import type { ReviewLoader } from './review-loader.svelte';
  import { words } from './words';

  interface Props {
    game: Game;
    match: Match;
    reviewLoader: ReviewLoader;
    cursor: ReplayCursor;
    /** Scrolls to where the board and the top of the review are both in sight. */
    bringIntoSight: (summary: HTMLElement) => void;
  }

  let { game, match, reviewLoader, cursor, bringIntoSight }: Props = $props();

  let summary: HTMLElement | undefined = $state();

  const { review, error } = $derived(reviewLoader);
  const status = $derived(review?.status);
  const moves = $derived(review?.moves ?? []);
  const chances = $derived(moves.map(({ chance }) => chance));
  const worst = $derived(moves.filter(({ seq }) => review?.worst.includes(seq)));
  const current = $derived(
    moves.map((move) => review && frameOf(move, review) <= cursor.at).lastIndexOf(true),
  );
  const chartWords = $derived(
    words.review.chart(
      percent(chances[0] ?? 0),
      percent(chances.at(-1) ?? 0),
      percent(Math.min(...chances)),
      percent(Math.max(...chances)),
    ),
  );

  function visit(move: GradedMove | undefined): void {
    if (move && review) cursor.goTo(frameOf(move, review));
  }

  /** The list of all moves may be a long way under the board. */
  function visitFromList(move: GradedMove): void {
    visit(move);
    if (summary) bringIntoSight(summary);
  }

  // On a phone it starts out of sight, and grows as its parts arrive.
  $effect(() => {
    void status;
    if (summary) bringIntoSight(summary);
  });
</script>

<section class="card stack" aria-label={t.result.review} bind:this={summary}>
  {#if error || status === 'failed'}
    {#if error}<ErrorNotice {error} />{:else}<Notice>{words.review.failed}</Notice>{/if}
    <button class="button primary" onclick={() => reviewLoader.retry()}>{t.common.retry}</button>
  {:else if !review}
    <p>{t.common.loading}</p>
  {:else if review.total === 0}
    <p>{words.review.nothing}</p>
  {:else}
    <h2>{words.review.chances}</h2>
    <LineChart
      values={chances}
      range={[0, 1]}
      format={percent}
      label={moves.length > 0 ? chartWords : words.review.chances}
      height={48}
      steps={review.total}
      current={current < 0 ? undefined : current}
      flagged={worst.map((move) => moves.indexOf(move))}
      onpick={(index) => visit(moves[index])}
    />
    {#if status === 'working'}
      <label class="soft">
        {words.review.working(moves.length, review.total)}
        <progress value={moves.length} max={review.total}></progress>
      </label>
    {:else if worst.length > 0}
      <div class="button-row" role="group" aria-label={words.review.worst}>
        {#each worst as move (move.seq)}
          <button class={['button', { sunny: move.seq === cursor.at }]} onclick={() => visit(move)}>
            {words.review.move(move.seq + 1)}
            <small>{percent(move.best_chance)} → {percent(move.chance)}</small>
          </button>
        {/each}
      </div>
      {#if match.you !== null}<a
          class="button primary"
          href="{retryPath(match.id)}?seat={review.seat}"
        >
          {words.review.retry(mistakesIn(review).length)}
        </a>{/if}
    {:else}
      <p>{words.review.flawless}</p>
    {/if}
  {/if}
</section>

{#if moves.length > 0}
  <section class="card stack" aria-label={words.review.all}>
    <h2>{words.review.all}</h2>
    <div class="moves">
      {#each moves as move, index (move.seq)}
        {const { name, sign, tone } = $derived(gradeOf(move))}
        <button
          class="tag {tone}"
          aria-label={t.common.list([words.review.move(move.seq + 1), name, percent(move.chance)])}
          aria-current={index === current}
          title={name}
          onclick={() => visitFromList(move)}
        >
          {move.seq + 1} <strong>{sign}</strong>
        </button>
      {/each}
    </div>
  </section>
{/if}
{#if isSharedPhone(match)}
  <div class="card">
    <RadioGroup
      legend={words.review.whose}
      values={[...match.seats.keys()]}
      label={(seat) => seatName(game, match, seat)}
      bind:value={() => reviewLoader.seat ?? 0, (seat) => (reviewLoader.seat = seat)}
    />
  </div>
{/if}

<style>
  section {
    gap: 6px;
    padding: 8px 10px 11px;
    border-radius: 16px;
  }

  h2 {
    font-size: 0.9rem;
  }

  progress {
    width: 100%;
    accent-color: var(--green);
  }

  .button-row .button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    min-height: 44px;
    padding: 0;
    font-size: 0.9rem;
  }

  small {
    font-weight: 450;
  }

  .moves {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(56px, 1fr));
    gap: 5px;
  }

  .moves button {
    justify-content: center;
    gap: 4px;
    min-height: 36px;
    font-size: 0.9rem;
  }

  [aria-current='true'] {
    box-shadow: 0 0 0 2.5px var(--ink);
  }
</style>
