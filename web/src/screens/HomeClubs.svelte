<!-- The clubs that the player leads or is a pupil of, and the tournaments that want them. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { Club, TournamentOutline } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { clubPath, tournamentPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import { reloadOnNews } from '../notifications/reload-on-news.svelte';
  import Icon from '../ui/Icon.svelte';

  /** The rest are under Clubs and tournaments. */
  const MOST_ROWS = 3;
  const REFRESH_MS = 60_000;

  /** Tells the home screen that it has less room for the game's card. */
  let { isShown = $bindable() }: { isShown: boolean } = $props();

  const mine = new Resource(load, () => session.userId);
  reloadOnNews(mine);
  mine.refreshEvery(REFRESH_MS);

  $effect(() => {
    isShown = Boolean(
      session.user?.pupil || mine.value?.clubs.length || mine.value?.tournaments.length,
    );
  });

  async function load(): Promise<{
    clubs: Club[];
    tournaments: TournamentOutline[];
    led: string[];
  }> {
    const query = { finished: false };
    const [clubs, tournaments] = await Promise.all([
      bodyOf(api.GET('/api/v1/me/clubs')),
      bodyOf(api.GET('/api/v1/me/tournaments', { params: { query } })),
    ]);
    const led = clubs.items.filter(({ role }) => role === 'leader').map(({ id }) => id);
    return {
      clubs: clubs.items.filter(({ role }) => role !== 'member').slice(0, MOST_ROWS),
      tournaments: tournaments.items.filter(wantsPlayer).slice(0, MOST_ROWS),
      led,
    };
  }

  function wantsPlayer({ my_status, entry_open }: TournamentOutline): boolean {
    return my_status ? my_status !== 'removed' : entry_open;
  }
</script>

{#each mine.value?.tournaments ?? [] as { id, name, club, my_status } (id)}
  {const isInvited = $derived(club && !mine.value?.led.includes(club))}
  <a class="button sunny" href={tournamentPath(id)}>
    <Icon name="trophy" />
    <bdi class="one-line">{name}</bdi>
    <span>{lookUp(t.clubs.entry, my_status ?? (isInvited ? 'open' : null))}</span>
    <Icon name="forward" size={18} />
  </a>
{/each}
{#if session.user?.pupil}
  <div class="button-row">
    {@render clubLinks()}
    <a class="button change" href="/card">{t.clubs.changePupil}</a>
  </div>
{:else}
  {@render clubLinks()}
{/if}

{#snippet clubLinks()}
  {#each mine.value?.clubs ?? [] as { id, name } (id)}
    <a class="button" href={clubPath(id)}>
      <Icon name="school" />
      <bdi class="one-line">{name}</bdi>
      <Icon name="forward" size={18} />
    </a>
  {/each}
{/snippet}

<style>
  a {
    min-width: 0;
  }

  .change {
    flex-shrink: 0;
  }

  bdi {
    flex: 1;
    text-align: start;
  }

  span {
    flex: none;
    font-size: 0.9rem;
  }
</style>
