<!-- What takes the place of the controls once a match is over: its result, and a rematch. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { playSound } from '../audio/player.svelte';
  import { t } from '../i18n/index.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Notice from '../ui/Notice.svelte';
  import Owl from '../ui/Owl.svelte';
  import Celebration from './Celebration.svelte';
  import { moodOf, type EndingProps } from './endings';
  import Rematch from './Rematch.svelte';
  import { account, headline, rematchNews } from './result-words';
  import Scores from './Scores.svelte';

  /** Long enough to watch the winning move land. */
  const LAST_MOVE_MS = 1_300;

  let { live, dealer, game, match, result, isNews }: EndingProps = $props();

  let open = $state(false);

  const mood = $derived(moodOf(match));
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
  <Rematch {live} {dealer} {match} />
</div>

{#if open}
  <Dialog title={headline(game, match)} onclose={() => (open = false)}>
    {#snippet picture()}
      {#if mood.owl === 'happy'}<Celebration />{:else}<Owl mood={mood.owl} size={104} />{/if}
    {/snippet}
    <p>{account(game, match, result)}</p>
    {#if game.scores && result.reason !== 'aborted'}<Scores {game} {match} {result} />{/if}
    {#if news}<p role="alert"><strong>{news}</strong></p>{/if}
    {#if dealer.notice.value}<Notice>{dealer.notice.value}</Notice>{/if}
    <Rematch {live} {dealer} {match} big />
    <a class="button" href="/" data-replace><Icon name="home" />{t.common.home}</a>
  </Dialog>
{/if}
