<!-- A list of matches, where a live one can be watched or aborted and a finished one replayed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { MatchSummary } from '../api/types';
  import { gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { levelName, playerName } from '../match/seats';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { matchRowPath, matchRowState } from '../widgets/match-rows';
  import { gameColumn, whenColumn } from './common/columns';
  import type { ListFetcher, Column } from './common/types';
  import { words } from './common/words';
  import PagedList from './PagedList.svelte';
  import UserLink from './UserLink.svelte';

  let props: { label: string; name: string; fetchList: ListFetcher; children: Snippet } = $props();

  let list: PagedList<MatchSummary> | undefined = $state();

  const columns = $derived<Column<MatchSummary>[]>([
    whenColumn(),
    gameColumn(),
    { label: words.matches.players, cell: players, kind: 'prose' },
    { label: words.columns.status, cell: status },
    { label: words.columns.actions, cell: actions },
  ]);

  async function abort(id: string): Promise<void> {
    await bodyOf(api.POST('/api/v1/admin/matches/{id}/abort', { params: { path: { id } } }));
    list?.changed(words.matches.aborted);
  }

  function linkName({ result }: MatchSummary): string {
    if (!result) return words.matches.watch;
    return result.reason === 'aborted' ? words.matches.view : t.result.replay;
  }
</script>

{#snippet players({ game, seats }: MatchSummary)}
  <ul class="inline">
    {#each seats as seat, place (place)}
      <li>
        {#if seat.bot}
          {playerName(seat)} ({levelName(seat.bot, game)})
        {:else if seat.deleted}
          {playerName(seat)}
        {:else}
          <UserLink id={seat.user_id} nickname={seat.nickname} absent={words.matches.openSeat} />
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#snippet status(match: MatchSummary)}
  <span class="inline together">
    {t.record.states[matchRowState(match)]}
    {#if match.rated}<span class="tag">{words.matches.rated}</span>{/if}
  </span>
{/snippet}

{#snippet actions(match: MatchSummary)}
  <div class="inline together">
    <a class="button" href={matchRowPath(match)}>{linkName(match)}</a>
    {#if !match.result}
      <ActionDialog
        label={words.matches.abort}
        title={words.matches.abortTitle}
        isDestructive
        send={() => abort(match.id)}
      >
        <p><strong>{gameName(match.game)}</strong></p>
        {@render players(match)}
        <p>{words.matches.abortNote}</p>
      </ActionDialog>
    {/if}
  </div>
{/snippet}

<PagedList {...props} {columns} key={({ id }) => id} bind:this={list} />

<style>
  li:not(:last-child)::after {
    content: '·';
    margin-inline-start: 8px;
  }

  .inline.together {
    flex-wrap: nowrap;
  }
</style>
