<script lang="ts">
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { Resource, Task } from '../app/async-state.svelte';
  import { codeIn } from '../app/typed-code';
  import letter from '../art/letter.svg';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { optionsOf } from '../match/options';
  import { hostOf, playerName } from '../match/seats';
  import { ShownStake } from '../match/shown-stake.svelte';
  import { findInvitation, takeSeat } from '../meeting/invitations';
  import ReportPlayers from '../meeting/ReportPlayers.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import MatchTerms from '../widgets/MatchTerms.svelte';

  let { code }: { code: string } = $props();

  const joining = new Task();
  const shown = new ShownStake();
  const found = new Resource(async () => {
    const invite = await findInvitation(codeIn(code));
    return { invite, game: await loadGame(invite.game) };
  });

  function join(): Promise<void> {
    return shown.send((stake) => takeSeat({ code: codeIn(code) }, stake));
  }
</script>

<Page title={t.join.invitation}>
  {#if found.value}
    {const { invite, game } = $derived(found.value)}
    {const host = $derived(hostOf(invite))}
    {const isSeated = $derived(
      invite.seats.some((seat) => seat.user_id && seat.user_id === session.userId),
    )}
    <div class="card stack centred">
      {const size = $derived(game.Stakes ? 64 : 112)}
      <img src={letter} alt="" width={size} height={size} />
      {#if host}<h2>{t.join.invitedBy(playerName(host))}</h2>{/if}
      <MatchTerms {game} match={invite} />
      {#if game.Stakes && invite.status === 'waiting'}
        <game.Stakes options={optionsOf(invite)} seats={invite.seats} {shown} />
      {/if}
      <ErrorNotice error={joining.error} />
      {#if !session.user && !site.settings.guests && invite.status === 'waiting'}
        <p>{t.errors.reasons.guests_off}</p>
      {:else if isSeated || invite.status === 'waiting'}
        <button
          class="button primary big"
          disabled={joining.busy || !(isSeated || shown.isReady(game, optionsOf(invite)))}
          onclick={() => joining.run(join)}
        >
          {isSeated ? t.join.yours : session.user ? t.join.join : t.join.asGuest}
        </button>
      {:else}
        <Notice>
          {t.errors.codes[invite.status === 'finished' ? 'match_over' : 'match_full']}
        </Notice>
        <a class="button primary" href="/">{t.common.home}</a>
      {/if}
      {#if !session.user}<SignInLinks />{/if}
    </div>
    <ReportPlayers seats={invite.seats} />
  {:else}
    <LoadStatus error={found.error} missing={t.join.unknown} retry={() => found.retry()} />
  {/if}
</Page>
