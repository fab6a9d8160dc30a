<!-- A game's puzzles: the next one for this player, today's, and the five grades. -->
<script lang="ts">
  import { Resource } from '../app/async-state.svelte';
  import { gamePath, puzzlePath } from '../app/routes';
  import { gameName } from '../games/registry';
  import { progress } from '../progress/progress.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import StarRow from '../ui/StarRow.svelte';
  import { dailyPuzzle, GRADES, tally } from './choice';
  import { loadPuzzles } from './puzzle-files';
  import { words } from './words';

  let { gameId }: { gameId: string } = $props();

  const file = new Resource(() => loadPuzzles(gameId));
  let today = $state.raw(new Date());

  const puzzles = $derived(file.value ?? []);
  const solved = $derived(progress.all(gameId, 'puzzle'));
  const solvedCount = $derived(puzzles.filter(({ id }) => solved.has(id)).length);
  const isDone = $derived(solvedCount === puzzles.length);
  const dailyStars = $derived(solved.get(dailyPuzzle(puzzles, today)?.id ?? '') ?? 0);
</script>

<!-- An installed app may be left open overnight. -->
<svelte:document onvisibilitychange={() => (today = new Date())} />

<Page title={words.title} note={gameName(gameId)}>
  {#if file.value}
    <section class="card stack">
      <div class="summary">
        <Owl mood={solvedCount > 0 ? 'happy' : 'calm'} size={56} />
        <p>{isDone ? words.allSolved : words.solvedCount(solvedCount, puzzles.length)}</p>
      </div>
      <a class="button primary big" href={puzzlePath(gameId, 'next')}>{words.next}</a>
      <a class="button" href={puzzlePath(gameId, 'daily')}>
        {words.daily}
        {#if dailyStars > 0}<StarRow count={dailyStars} size={18} />{/if}
      </a>
    </section>
    <section class="card list-card">
      <h2>{words.byGrade}</h2>
      <ul>
        {#each GRADES as grade (grade)}
          {const { total, firstTry, helped } = $derived(tally(puzzles, solved, grade))}
          <li>
            <a class="row" href="{puzzlePath(gameId, 'next')}?grade={grade}">
              <span class="what">{words.grades[grade - 1]}</span>
              <span class={['state', { good: firstTry + helped === total }]}>
                {firstTry + helped} / {total}
              </span>
              <Icon name="forward" size={18} />
            </a>
          </li>
        {/each}
      </ul>
    </section>
    {#if gameId === 'gomoku'}
      <a class="button" href={gamePath(gameId, 'study')}>{words.openRecord}</a>
    {/if}
  {:else}
    <LoadStatus error={file.error} missing={words.missing} retry={() => file.retry()} />
  {/if}
</Page>

<style>
  .summary {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    font-size: 1.1rem;
    font-weight: 600;
  }

  .row {
    min-height: 44px;
  }
</style>
