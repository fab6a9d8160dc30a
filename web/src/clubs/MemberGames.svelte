<!-- A member's finished club games, each with its replay and the review of their moves. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { ClubMember, MatchSummary } from '../api/types';
  import { PagedResource } from '../app/paged-resource.svelte';
  import { replayPath } from '../app/routes';
  import { gameIcon, gameName } from '../games/registry';
  import { formatDateTime } from '../i18n/dates';
  import { t } from '../i18n/index.svelte';
  import { listedName, outcomeOf } from '../match/seats';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import ShowMore from '../ui/ShowMore.svelte';
  import { namesById } from './common/members';
  import { words } from './common/words';

  let { id, user, members }: { id: string; user: string; members: ClubMember[] } = $props();

  const games = new PagedResource((cursor) => {
    const params = { path: { id, user }, query: { cursor, limit: 10 } };
    return bodyOf(api.GET('/api/v1/clubs/{id}/members/{user}/matches', { params }));
  });
  const names = $derived(namesById(members));

  function opponents(match: MatchSummary): string {
    const others = match.seats.flatMap(({ user_id }, seat) =>
      user_id === user ? [] : [names.get(user_id ?? '') ?? listedName(match, seat)],
    );
    return t.record.against(t.common.list(others));
  }
</script>

{#if games.value}
  <section class="card list-card">
    <h2>{words.member.games}</h2>
    <ul>
      {#each games.value.items as match (match.id)}
        {const seat = $derived(match.seats.findIndex(({ user_id }) => user_id === user))}
        {const outcome = $derived(outcomeOf({ ...match, you: seat }))}
        <li class="row">
          <a class="row opening" href={replayPath(match.id)}>
            <img src={gameIcon(match.game)} alt={gameName(match.game)} width="32" height="32" />
            <span class="what">
              <span class="one-line">{opponents(match)}</span>
              <span class="one-line soft">
                <strong>{t.record.states[outcome]}</strong> · {formatDateTime(
                  match.ended_at ?? match.created_at,
                )}
              </span>
            </span>
          </a>
          {#if outcome !== 'aborted'}
            <a class="button" href="{replayPath(match.id)}?review=true&seat={seat}">
              {t.result.review}
            </a>
          {/if}
        </li>
      {:else}
        <li class="soft">{t.record.none}</li>
      {/each}
    </ul>
    <ShowMore pages={games} />
  </section>
{:else}
  <LoadStatus error={games.error} retry={() => games.retry()} />
{/if}

<style>
  a.opening {
    min-width: 0;
    padding: 0;
  }
</style>
