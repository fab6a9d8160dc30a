<!-- Challenges a friend in one tap, or leads to the challenge that is open between the two. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { refusalOf } from '../api/error';
  import type { ChallengeTerms, MatchSummary } from '../api/types';
  import { challengePath, matchPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import { myMatches } from '../meeting/my-matches.svelte';
  import { inbox } from '../notifications/inbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { Challenge } from './challenge';
  import { words } from './words';

  interface Props {
    friendId: string;
    label: string;
    /** Without them, it takes the last that these two used. */
    terms?: ChallengeTerms;
    isBig?: boolean;
  }

  let { friendId, label, terms, isBig = false }: Props = $props();

  const challenge = new Challenge();

  const theirs = $derived(inbox.challenges.find(involvesFriend));
  const mine = $derived(
    myMatches.unfinished.find((match) => match.status === 'waiting' && involvesFriend(match)),
  );

  function involvesFriend({ seats }: MatchSummary): boolean {
    return seats.some(({ user_id, kept_for }) => (user_id ?? kept_for?.user_id) === friendId);
  }
</script>

{#if theirs}
  <a class={['button sunny', { big: isBig }]} href={challengePath(theirs.id)}>
    {isBig ? words.answerIt : t.record.states.challenged}
  </a>
{:else if mine}
  <a class={['button', { big: isBig }]} href={matchPath(mine.id)}>
    {isBig ? t.result.rematchSent : t.record.states.waiting}
  </a>
{:else if !childMode.isTimeUp}
  <button
    class={['button primary', { big: isBig }]}
    disabled={challenge.busy}
    onclick={() => challenge.send(friendId, terms)}
  >
    {label}
  </button>
{/if}

{#if challenge.error}
  <Dialog title={words.title} onclose={() => (challenge.error = null)}>
    <ErrorNotice error={challenge.error} />
    {#if refusalOf(challenge.error).field === 'rated'}
      <button
        class="button primary"
        onclick={() => challenge.send(friendId, terms, { rated: false })}
      >
        {words.unrated}
      </button>
    {:else}
      <button class="button" onclick={() => challenge.send(friendId, terms)}>
        {t.common.retry}
      </button>
    {/if}
  </Dialog>
{/if}
