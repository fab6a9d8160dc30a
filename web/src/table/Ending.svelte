<!-- What takes the place of the controls once a match is over: its result, and a rematch. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { playSound } from '../audio/player.svelte';
  import { t } from '../i18n/index.svelte';
  import Celebration from '../match/Celebration.svelte';
  import { account, headline, rematchNews } from '../match/result-words';
  import Scores from '../match/Scores.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Notice from '../ui/Notice.svelte';
  import Owl from '../ui/Owl.svelte';
  import { moodOf, type EndingProps } from './endings';
  import LookBack from './LookBack.svelte';
  import QueueAgain from './QueueAgain.svelte';
  import Rating from './Rating.svelte';
  import Rematch from './Rematch.svelte';

  /** Long enough to watch the winning move land. */
  const LAST_MOVE_MS = 1_300;

  let { live, dealer, game, match, result, isNews, rating }: EndingProps = $props();

  let open = $state(false);

  const mood = $derived(moodOf(match));
  const hasSheet = $derived(Boolean(game.ScoreSheet) && result.reason !== 'aborted');
  /** A score sheet needs the room on a phone. */
  const owlSize = $derived(hasSheet ? 64 : 104);
  const news = $derived(rematchNews(game, match));

  onMount(() => {
    const announce = (): void => {
      open = true;
      if (isNews) playSound(mood.sound);
    };
    const timer = setTimeout(announce, isNews && result.reason === 'rules' ? LAST_MOVE_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

<div class="button-row">
  <button class="button" onclick={() => (open = true)}>{t.result.show}</button>
  <Rematch {live} {dealer} {game} {match} />
</div>

{#if open}
  <Dialog title={headline(game, match)} onclose={() => (open = false)}>
    {#snippet picture()}
      {#if mood.owl === 'happy'}<Celebration size={owlSize} />{:else}<Owl
          mood={mood.owl}
          size={owlSize}
        />{/if}
    {/snippet}
    <p>{account(game, match, result)}</p>
    {#if rating && rating.change !== null}
      <p class="rated"><span aria-hidden="true">{t.record.rating}</span> <Rating {...rating} /></p>
    {/if}
    {#if hasSheet && game.ScoreSheet}
      <game.ScoreSheet {game} {match} {result} view={match.view} />
    {:else if game.scores && result.reason !== 'aborted'}
      <Scores {game} {match} {result} />
    {/if}
    <!-- A score sheet shows who is ready in its own way. -->
    {#if news}<p role="alert" class={{ 'visually-hidden': hasSheet }}>
        <strong>{news}</strong>
      </p>{/if}
    {#if dealer.notice.value}<Notice>{dealer.notice.value}</Notice>{/if}
    <div class="button-row look-back">
      <LookBack {match} />
      {#if match.queued && match.you !== null}<QueueAgain {match} />{/if}
    </div>
    <div class="button-row onward">
      <Rematch {live} {dealer} {game} {match} />
      <a class="button" href="/" data-replace><Icon name="home" />{t.common.home}</a>
    </div>
  </Dialog>
{/if}

<style>
  .rated {
    --rating-size: 1rem;
  }

  .look-back :global(.button) {
    padding-inline: 6px;
    overflow-wrap: normal;
  }

  .look-back:not(:has(:global(a))) {
    display: none;
  }

  /* In reach at once, however long the score sheet is. */
  .onward {
    position: sticky;
    bottom: 0;
  }
</style>
