<!-- Every club game that is being played. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import { clubPath } from '../app/routes';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import type { ClubView } from './club-view';
  import LiveBoards from './common/LiveBoards.svelte';
  import { namesById } from './common/members';
  import { words } from './common/words';
  import { endGames } from './requests';

  const REFRESH_MS = 4_000;

  let { club, members }: ClubView = $props();

  const list = new Resource(() =>
    bodyOf(api.GET('/api/v1/clubs/{id}/matches', { params: { path: { id: club.id } } })),
  );
  list.refreshEvery(REFRESH_MS);

  const matches = $derived(list.current?.items.filter(({ status }) => status !== 'waiting'));
  const endable = $derived(
    (matches ?? []).filter(({ tournament }) => !tournament).map(({ id }) => id),
  );
</script>

<Page title={words.boards.title} note={club.name} isWide>
  {#if matches}
    <div class="button-row">
      <a
        class={['button', { primary: matches.length === 0 }]}
        href={clubPath(club.id, 'seat')}
        data-replace
      >
        <Icon name="play" />{words.seat.title}
      </a>
      {#if endable.length > 0}
        <ActionDialog
          label={words.boards.endAll}
          isDestructive
          send={() => endGames(club.id, endable).finally(() => list.retry())}
        >
          <p>{words.boards.endNote}</p>
        </ActionDialog>
      {/if}
    </div>
    <LiveBoards
      games={matches.map(({ id, seats }) => ({ id, userIds: seats.map(({ user_id }) => user_id) }))}
      names={namesById(members)}
    />
  {:else}
    <LoadStatus error={list.error} retry={() => list.retry()} />
  {/if}
</Page>
