<!-- The study of a game of Gomoku whose moves are in the address. -->
<script lang="ts">
  import { refusalOf } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import { gamePath } from '../app/routes';
  import { loadEngine } from '../engine';
  import { loadGame } from '../games/registry';
  import { blankMatch, blankSeat } from '../practice/blank-match';
  import { words as replayWords } from '../replay/words';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import type { Studied } from './finished-match';
  import { checked, recordInQuery, recordProblem } from './records';
  import StudyTable from './StudyTable.svelte';
  import { words } from './words';

  const found = new Resource<Studied>(async () => {
    const record = recordInQuery(location.search);
    const [game, engine] = await Promise.all([loadGame('gomoku'), loadEngine()]);
    const { options, moves, players } = checked(engine, record);
    const entries = moves.map((action, index) => ({ seq: index + 1, kind: 'action', action }));
    const seats = players.map((name, seat) =>
      blankSeat({ user_id: `seat-${seat}`, nickname: name ?? game.side(seat).name }),
    );
    const blank = blankMatch({ game: 'gomoku', options, seats, you: null });
    return { game, engine, start: { game: 'gomoku', options, entries }, blank };
  });
</script>

{#if found.value}
  <StudyTable {...found.value} />
{:else}
  <Page title={replayWords.study}>
    {#if refusalOf(found.error).code === 'invalid'}
      <Notice>{recordProblem(found.error)}</Notice>
      <a class="button primary" href={gamePath('gomoku', 'study')} data-replace>
        {words.record.title}
      </a>
    {:else}
      <LoadStatus error={found.error} retry={() => found.retry()} />
    {/if}
  </Page>
{/if}
