<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { listGames, randomKey } from '../api/client';
  import { refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import type { GameInfo } from '../api/types';
  import { Resource, Task } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { accountPath, matchPath } from '../app/routes';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import { nextLevel } from '../ladder/rungs';
  import { MODE_PICTURES, seatsFor } from '../match/modes';
  import { levelName } from '../match/seats';
  import { formatClock } from '../match/time';
  import { matchTransport } from '../transport';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Owl from '../ui/Owl.svelte';
  import Page from '../ui/Page.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';
  import { QueueTicket } from './queue-ticket.svelte';
  import { words } from './words';

  const OFFER_BOT_AFTER_SECONDS = 10;

  let { gameId }: { gameId: string } = $props();

  const here = router.path;
  const ticket = new QueueTicket(
    untrack(() => gameId),
    sitDown,
  );
  const catalogue = new Resource(listGames);
  const botMatch = new Task();
  const agreeing = new Task();
  const botMatchKey = randomKey();
  let seconds = $state(0);
  let now = $state(performance.now());

  const info = $derived(catalogue.value?.find(({ id }) => id === ticket.game));
  const level = $derived(info && (nextLevel(info.id) ?? info.bot_levels[0]));
  const isRefused = $derived(refusalOf(ticket.error).code === 'forbidden');
  const mustWait = $derived(ticket.waitsUntil !== null);
  const offersBot = $derived(mustWait || (seconds >= OFFER_BOT_AFTER_SECONDS && !isRefused));

  function tick(): void {
    now = performance.now();
    seconds = mustWait ? 0 : seconds + 1;
  }

  /** Also for a player who left just too late, since the others are waiting at the table. */
  function sitDown(match: string): void {
    playSound(SOUNDS.offer);
    if (router.path === here) router.replace(matchPath(match));
    else router.go(matchPath(match));
  }

  async function playBot({ id, seats: count }: GameInfo, level: string): Promise<void> {
    try {
      if (!(await ticket.leave()) || router.path !== here) return;
      const form = { game: id, seats: seatsFor({ mode: 'bot', friends: 0, level }, count, 0) };
      sitDown((await matchTransport.create(form, botMatchKey)).id);
    } catch (error) {
      if (router.path === here) ticket.join();
      throw error;
    }
  }

  onMount(() => {
    ticket.join();
    const counting = setInterval(tick, 1_000);
    return () => {
      clearInterval(counting);
      ticket.leave().catch(() => undefined);
    };
  });
</script>

<Page title={gameName(ticket.game)}>
  <div class="card stack centred">
    {#if isRefused}
      <Owl mood="asleep" />
    {:else if ticket.waitsUntil !== null}
      <Owl mood="asleep" />
      <h2>{words.queue.rest}</h2>
      <p class="waited" role="timer" aria-label={tableWords.timeLeft}>
        {formatClock(Math.max(ticket.waitsUntil - Math.max(now, performance.now()), 0))}
      </p>
      <p>{t.common.sentences(t.errors.reasons.left_matches, words.queue.afterRest)}</p>
    {:else}
      {#if !ticket.botOffer}<Owl />{/if}
      <h2>{words.queue.looking}</h2>
      <p class="waited" role="timer" aria-label={words.queue.waited}>
        {formatClock(seconds * 1_000)}
      </p>
      {#if info && ticket.othersWaiting > 0}
        <p><strong>{words.queue.others(ticket.othersWaiting, info.seats)}</strong></p>
      {/if}
      {#if session.user?.guest}
        <p class="soft">
          {words.queue.guest}
          {#if site.settings.registration !== 'closed'}<a
              href={accountPath('register', here)}
              data-replace
            >
              {t.account.register}
            </a>{/if}
        </p>
      {:else if session.user}
        <p class="soft">{words.queue.rated}</p>
      {/if}
      {#if ticket.isWarned}<Notice icon="clock">{words.queue.warning}</Notice>{/if}
    {/if}
    <ErrorNotice error={botMatch.error ?? ticket.error} />
    <button class="button" onclick={() => router.back()}>{t.common.cancel}</button>
  </div>
  <div class="stack" aria-live="polite">
    {#if ticket.botOffer}
      <div class="card stack centred offer" {@attach ignoreEarlyTaps}>
        <p>{words.queue.together}</p>
        {#if ticket.botOffer.accepted}
          <p><strong>{words.queue.agreed}</strong></p>
        {:else}
          <button
            class="button primary"
            disabled={agreeing.busy}
            onclick={() => agreeing.run(() => ticket.acceptBotOffer())}
          >
            <img src={MODE_PICTURES.bot} alt="" width="36" height="36" />{words.queue.agree}
          </button>
          <ErrorNotice error={agreeing.error} />
        {/if}
      </div>
    {/if}
    {#if info && level && offersBot}
      <div class="card stack centred offer">
        {#if !mustWait && !ticket.botOffer}<p>
            {ticket.othersWaiting > 0 ? words.queue.noTableYet : words.queue.nobodyYet}
          </p>{/if}
        <button
          class={['button', { primary: !ticket.botOffer }]}
          disabled={botMatch.busy}
          onclick={() => botMatch.run(() => playBot(info, level))}
        >
          <img src={MODE_PICTURES.bot} alt="" width="36" height="36" />
          {words.queue.bot(levelName(level, ticket.game))}
        </button>
      </div>
    {/if}
  </div>
</Page>

<style>
  .waited {
    color: var(--accent-ink);
    font-size: 1.9rem;
    font-weight: 600;
    line-height: 1;
  }

  .offer {
    animation: pop-in 300ms;
  }
</style>
