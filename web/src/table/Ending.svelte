<!-- What takes the place of the controls once a match is over: its result, and a rematch. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Match, MatchResult } from '../api/types';
  import { matchPath } from '../app/routes';
  import { playSound } from '../audio/player.svelte';
  import { SOUNDS } from '../audio/sounds';
  import type { Game } from '../games/types';
  import { t } from '../i18n/index.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Notice from '../ui/Notice.svelte';
  import Owl from '../ui/Owl.svelte';
  import Celebration from './Celebration.svelte';
  import type { Dealer } from './dealer.svelte';
  import type { LiveMatch } from './live-match.svelte';
  import { account, headline, rematchNews } from './result-words';
  import Scores from './Scores.svelte';
  import { outcomeOf } from './seats';

  /** Long enough to watch the winning move land. */
  const LAST_MOVE_MS = 1_300;

  const MOODS = {
    win: { owl: 'happy', sound: SOUNDS.win },
    watched: { owl: 'happy', sound: SOUNDS.win },
    loss: { owl: 'sad', sound: SOUNDS.loss },
    draw: { owl: 'calm', sound: SOUNDS.draw },
    aborted: { owl: 'asleep', sound: [] },
  } as const;

  interface Props {
    live: LiveMatch;
    dealer: Dealer;
    game: Game;
    match: Match;
    result: MatchResult;
    /** Whether it ended just now, and not before this screen opened. */
    isNews: boolean;
  }

  let { live, dealer, game, match, result, isNews }: Props = $props();

  let open = $state(false);

  const mood = $derived(MOODS[outcomeOf(match)]);
  const news = $derived(rematchNews(game, match));
  const hasAsked = $derived(match.you !== null && match.seats[match.you]?.wants_rematch);

  onMount(() => {
    const announce = (): void => {
      open = true;
      if (isNews) playSound(mood.sound);
    };
    const timer = setTimeout(announce, isNews && result.reason === 'rules' ? LAST_MOVE_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

{#snippet onward(size: string)}
  {#if match.rematch}
    <a class="button primary {size}" href={matchPath(match.rematch)}>{t.result.nextMatch}</a>
  {:else if hasAsked}
    <button class="button {size}" disabled>{t.result.rematchSent}</button>
  {:else if match.commands.includes('rematch')}
    <button
      class="button primary {size}"
      disabled={!live.can('rematch')}
      onclick={() => dealer.command('rematch')}
    >
      <Icon name="again" />{t.result.rematch}
    </button>
  {/if}
{/snippet}

<div class="button-row">
  <button class="button" onclick={() => (open = true)}>{t.result.show}</button>
  {@render onward('')}
</div>

{#if open}
  <Dialog title={headline(game, match)} onclose={() => (open = false)}>
    {#snippet picture()}
      {#if mood.owl === 'happy'}<Celebration />{:else}<Owl mood={mood.owl} size={104} />{/if}
    {/snippet}
    <p>{account(game, match, result)}</p>
    {#if result.reason !== 'aborted'}<Scores {game} {match} {result} />{/if}
    {#if news}<p role="alert"><strong>{news}</strong></p>{/if}
    {#if dealer.notice.value}<Notice>{dealer.notice.value}</Notice>{/if}
    {@render onward('big')}
    <a class="button" href="/" data-replace><Icon name="home" />{t.common.home}</a>
  </Dialog>
{/if}
