<!-- The player's own part in a tournament that is not over. It opens each of their games. -->
<script lang="ts" module>
  import { stored } from '../device/storage';

  /** A game opens by itself only once, or Back could never leave it. */
  const lastOpened = stored<string>('tournament-game', 'tab');
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { childMode } from '../api/child-mode.svelte';
  import { session } from '../api/session.svelte';
  import type { Tournament } from '../api/types';
  import { Task } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { keepScreenAwake } from '../device/wake-lock';
  import { t } from '../i18n/index.svelte';
  import { myMatches } from '../meeting/my-matches.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Owl from '../ui/Owl.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import type { TournamentFeed } from './tournament-feed.svelte';
  import { words } from './words';

  let { tournament, feed }: { tournament: Tournament; feed: TournamentFeed } = $props();

  const joining = new Task();

  const { my_status, my_match, organising } = $derived(tournament);
  // The socket tells of a new game sooner than the next poll would.
  const announced = $derived(
    myMatches.unfinished.find((match) => match.tournament === tournament.id)?.id,
  );
  const hasBye = $derived(
    tournament.pairings.some(
      ({ round, match, user_ids }) =>
        !match && round === tournament.round && user_ids[0] === session.userId,
    ),
  );

  $effect(() => {
    if (announced) untrack(() => feed.retry());
  });

  $effect(() => {
    const seat = `${session.userId}/${my_match}`;
    if (!my_match || lastOpened.read() === seat) return;
    lastOpened.write(seat);
    playSound(SOUNDS.call);
    router.go(matchPath(my_match));
  });

  // A phone that slept through the break would miss the next game.
  $effect(() => {
    if (my_status === 'active') return keepScreenAwake();
  });

  function join(): Promise<void> {
    return joining.run(() => session.ensure().then(() => feed.send('join')));
  }
</script>

{#if my_match}
  <a class="button primary big" href={matchPath(my_match)}>{words.entry.go}</a>
{:else if my_status === 'active'}
  <div class="waiting" role="status">
    <Owl mood="happy" size={56} />
    <strong>{hasBye ? words.entry.bye : words.entry.waiting}</strong>
  </div>
  <ActionDialog label={words.entry.leave} send={() => feed.send('leave')}>
    <p>{words.entry.leaveNote}</p>
  </ActionDialog>
{:else if my_status === 'withdrawn'}
  <p>{words.entry.withdrawn}</p>
  <button class="button primary big" disabled={joining.busy} onclick={join}>
    {words.entry.back}
  </button>
{:else if my_status === 'removed'}
  <p>{t.errors.reasons.removed}</p>
{:else if !tournament.entry_open}
  {#if !organising}<p>{t.errors.reasons.entry_closed}</p>{/if}
{:else if childMode.isOn && !tournament.club}
  <p>{words.entry.notForChildren}</p>
{:else if organising}
  <button class="quiet" disabled={joining.busy} onclick={join}>{words.entry.playToo}</button>
{:else}
  <button class="button primary big" disabled={joining.busy} onclick={join}>
    {session.user ? words.entry.join : t.join.asGuest}
  </button>
  {#if !session.user && !joining.error}<SignInLinks />{/if}
{/if}
<ErrorNotice error={joining.error} />

<style>
  .waiting {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 12px;
    border-radius: 16px;
    background: var(--chosen);
  }

  .quiet {
    min-height: 44px;
    margin-block: -6px -10px;
    color: var(--soft-ink);
    text-decoration: underline;
  }
</style>
