<!-- The way from a finished match to the next one with the same players. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { Match } from '../api/types';
  import { matchPath, tournamentPath } from '../app/routes';
  import ChallengeAgain from '../challenges/ChallengeAgain.svelte';
  import { t } from '../i18n/index.svelte';
  import type { Game } from '../match/game';
  import { optionsOf } from '../match/options';
  import { isAlone } from '../match/seats';
  import { StartLike } from '../match/start-like';
  import { otherPeople } from '../meeting/players';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import RematchStake from './RematchStake.svelte';
  import type { TableController } from './table-controller.svelte';

  interface Props {
    live: LiveMatch;
    controller: TableController;
    game: Game;
    match: Match;
    /** Leaves the main button's look to another. */
    isSecond?: boolean;
  }

  let { live, controller, game, match, isSecond = false }: Props = $props();

  const anew = new StartLike();
  let showsStake = $state(false);

  const look = $derived(['button', { primary: !isSecond }]);
  const hasAsked = $derived(match.you !== null && match.seats[match.you]?.wants_rematch);
  const label = $derived(
    match.rated
      ? t.result.unratedRematch
      : (game.labels?.(optionsOf(match)).rematch ?? t.result.rematch),
  );

  /** The one other person, if they have left. A wish for a rematch would lapse before they saw it. */
  const absentId = $derived.by(() => {
    const [other, ...more] = otherPeople(match.seats, session.userId);
    const isThere = match.seats.some((seat) => seat.user_id === other?.user_id && seat.connected);
    return more.length > 0 || isThere ? undefined : other?.user_id;
  });

  function ask(): void {
    if (game.hasStakes?.(optionsOf(match))) showsStake = true;
    else void controller.command('rematch');
  }
</script>

{#snippet wish()}
  <button class={look} disabled={!live.can('rematch')} onclick={ask}>
    {#if !match.rated}<Icon name="again" />{/if}{label}
  </button>
{/snippet}

{#if match.tournament}
  <a class="button primary" href={tournamentPath(match.tournament)} data-replace>
    {t.result.toTournament}
  </a>
{:else if match.rematch}
  <a class="button primary" href={matchPath(match.rematch)}>{t.result.nextMatch}</a>
{:else if live.reconnecting && isAlone(match)}
  <button class={look} disabled={anew.busy} onclick={() => anew.start(match)}>
    <Icon name="again" />{t.result.rematch}
  </button>
  <ErrorNotice error={anew.error} />
{:else if hasAsked}
  <button
    class="button"
    disabled={!live.can('withdraw')}
    onclick={() => controller.command('withdraw')}
  >
    {t.result.withdraw}
  </button>
{:else if match.commands.includes('rematch')}
  {#if absentId}
    <ChallengeAgain userId={absentId} {match} children={wish} />
  {:else}
    {@render wish()}
  {/if}
{/if}

{#if showsStake}
  <RematchStake title={label} {live} {game} {match} onclose={() => (showsStake = false)} />
{/if}
