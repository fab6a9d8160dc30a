<!-- Calls the player, from any screen, to a table where something has happened, or to a friend. -->
<script lang="ts">
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { gameIcon, gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import { listedName } from '../match/seats';
  import { inbox, type BannerNotification } from '../notifications/inbox.svelte';
  import { notificationPath } from '../notifications/notification-path';
  import Icon from '../ui/Icon.svelte';
  import { stayInFront } from '../ui/open-dialogs.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';
  import { myMatches, type Call } from './my-matches.svelte';

  interface Banner {
    key: string;
    href: string;
    game?: string | null;
    title: string;
    /** Follows the game's name. */
    company?: string;
    dismiss(): void;
  }

  const call = $derived(myMatches.call);
  const notification = $derived(inbox.call);
  const banner = $derived(call ? ofMatch(call) : notification && ofNotification(notification));
  // The inbox is loaded anew now and then, which must not sound the same call again.
  const sounded = $derived(call ?? banner?.key);

  function ofMatch(call: Call): Banner {
    const { id, game } = call.match;
    const dismiss = (): void => myMatches.dismiss(id);
    return {
      key: id,
      href: matchPath(id),
      game,
      title: headline(call),
      company: company(call),
      dismiss,
    };
  }

  function ofNotification(notification: BannerNotification): Banner {
    const { id, kind, game, nickname } = notification;
    const href = notificationPath(notification);
    const title = t.calls[kind](nickname ?? '');
    return { key: String(id), href, game, title, dismiss: () => inbox.dismiss() };
  }

  function headline({ news, match }: Call): string {
    if (match.result?.reason === 'aborted') return t.result.aborted;
    return lookUp(t.calls.news, news) ?? t.calls.other;
  }

  function company({ match }: Call): string {
    const others = [...match.seats.keys()].filter((seat) => seat !== match.you);
    return t.common.list(others.map((seat) => listedName(match, seat)).filter(Boolean));
  }

  $effect(() => {
    if (sounded) playSound(SOUNDS.call);
  });

  // A call that has been followed does not come back on the next screen.
  $effect(() => {
    if (notification && notificationPath(notification) === router.path) inbox.dismiss();
  });
</script>

<div aria-live="assertive" {@attach stayInFront}>
  {#if banner}
    {#key banner.key}
      <aside aria-label={t.calls.title} {@attach ignoreEarlyTaps}>
        <a class="button sunny" href={banner.href}>
          <img src={gameIcon(banner.game ?? '')} alt="" width="36" height="36" />
          <span class="what">
            <strong>{banner.title}</strong>
            {#if banner.game}
              <span class="one-line">
                {gameName(banner.game)}
                {#if banner.company}· <bdi>{banner.company}</bdi>{/if}
              </span>
            {/if}
          </span>
          <Icon name="forward" />
        </a>
        <button class="button round" aria-label={t.calls.dismiss} onclick={banner.dismiss}>
          <Icon name="close" />
        </button>
      </aside>
    {/key}
  {/if}
</div>

<style>
  aside {
    position: fixed;
    z-index: 20;
    inset: max(4px, env(safe-area-inset-top)) 4px auto;
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: 520px;
    margin-inline: auto;
    padding: 4px 6px 7px 4px;
    border-radius: 22px;
    background: var(--paper);
    box-shadow: 0 4px 16px #0006;
    animation: pop-in 300ms;
  }

  a {
    flex: 1;
    min-width: 0;
    padding: 3px 8px;
  }

  .what {
    display: grid;
    flex: 1;
    min-width: 0;
    text-align: start;
  }

  .one-line {
    font-size: 0.85rem;
    font-weight: 500;
  }
</style>
