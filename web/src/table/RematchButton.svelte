<!-- The way from a finished match to the next one with the same players. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import { matchPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import type { Game } from '../match/game';
  import { optionsOf } from '../match/seats';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { TableController } from './table-controller.svelte';

  interface Props {
    live: LiveMatch;
    controller: TableController;
    game: Game;
    match: Match;
  }

  let { live, controller, game, match }: Props = $props();

  const hasAsked = $derived(match.you !== null && match.seats[match.you]?.wants_rematch);
</script>

{#if match.rematch}
  <a class="button primary" href={matchPath(match.rematch)}>{t.result.nextMatch}</a>
{:else if hasAsked}
  <button class="button" disabled>{t.result.rematchSent}</button>
{:else if match.commands.includes('rematch')}
  <button
    class="button primary"
    disabled={!live.can('rematch')}
    onclick={() => controller.command('rematch')}
  >
    <Icon name="again" />{game.labels?.(optionsOf(match)).rematch ?? t.result.rematch}
  </button>
{/if}
