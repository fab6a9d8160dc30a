<!-- Games in a grid. Only one page of them is watched at a time, however large the club. -->
<script lang="ts">
  import { session } from '../../api/session.svelte';
  import { matchPath } from '../../app/routes';
  import { t } from '../../i18n/index.svelte';
  import Owl from '../../ui/Owl.svelte';
  import LiveBoard from './LiveBoard.svelte';
  import { words } from './words';

  const PER_PAGE = 24;
  /** With more than these, the boards shrink so that a class fits on a laptop's screen. */
  const LARGE_BOARDS = 4;

  interface Props {
    games: { id: string; userIds: (string | null | undefined)[] }[];
    /** What to call the players, by user id. */
    names: Map<string, string>;
  }

  let { games, names }: Props = $props();

  let turned = $state(0);

  // The viewer's own game would come with their secrets, on a screen that others may see.
  const own = $derived(
    games.filter(({ userIds }) => session.userId && userIds.includes(session.userId)),
  );
  const others = $derived(games.filter((game) => !own.includes(game)));
  const pages = $derived(Math.ceil(others.length / PER_PAGE));
  const page = $derived(turned % Math.max(pages, 1));
</script>

{#each own as { id } (id)}<a class="button sunny" href={matchPath(id)}>{t.join.yours}</a>{/each}
{#if games.length === 0}
  <div class="card stack centred">
    <Owl mood="asleep" />
    <p>{words.boards.none}</p>
  </div>
{:else if others.length > 0}
  <ul class={{ many: others.length > LARGE_BOARDS }} aria-label={words.boards.title}>
    {#each others.slice(page * PER_PAGE, (page + 1) * PER_PAGE) as { id } (id)}
      <LiveBoard {id} {names} />
    {/each}
  </ul>
{/if}
{#if pages > 1}
  <button class="button" onclick={() => (turned = page + 1)}>
    {words.boards.next(page + 1, pages)}
  </button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
    align-items: start;
    gap: 10px;
  }

  .many {
    grid-template-columns: repeat(auto-fill, minmax(min(185px, 45%), 1fr));
  }
</style>
