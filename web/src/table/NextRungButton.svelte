<!-- Starts a match on the same terms against the character above. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import Portrait from '../ladder/Portrait.svelte';
  import { words } from '../ladder/words';
  import type { Game } from '../match/game';
  import { optionsOf } from '../match/options';
  import { levelName } from '../match/seats';
  import { StartLike } from '../match/start-like';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { newMatchPathLike } from './new-match-path';

  let { game, match, level }: { game: Game; match: Match; level: string } = $props();

  const starting = new StartLike();

  const next = $derived({
    ...match,
    seats: match.seats.map((seat) => (seat.bot ? { ...seat, bot: level } : seat)),
  });
</script>

{#snippet label()}
  <Portrait game={match.game} {level} size={28} />{words.next(levelName(level, match.game))}
{/snippet}

{#if game.hasStakes?.(optionsOf(match))}
  <!-- The form shows the cards before they are staked. -->
  <a class="button primary next" href={newMatchPathLike(next)} data-replace>{@render label()}</a>
{:else}
  <button class="button primary next" disabled={starting.busy} onclick={() => starting.start(next)}>
    {@render label()}
  </button>
  <ErrorNotice error={starting.error} />
{/if}
