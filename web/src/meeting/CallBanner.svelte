<!-- Calls the player, from any screen, to a table where something has happened. -->
<script lang="ts">
  import { matchPath } from '../app/routes';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { findGame, gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import { listedName } from '../match/seats';
  import Icon from '../ui/Icon.svelte';
  import { stayInFront } from '../ui/open-dialogs.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';
  import { myMatches, type Call } from './my-matches.svelte';

  const call = $derived(myMatches.call);

  function headline({ news, match }: Call): string {
    if (match.result?.reason === 'aborted') return t.result.aborted;
    return lookUp(t.calls.news, news) ?? t.calls.other;
  }

  function company({ match }: Call): string {
    const others = [...match.seats.keys()].filter((seat) => seat !== match.you);
    return t.common.list(others.map((seat) => listedName(match, seat)).filter(Boolean));
  }

  $effect(() => {
    if (call) playSound(SOUNDS.call);
  });
</script>

<div aria-live="assertive" {@attach stayInFront}>
  {#if call}
    {#key call.match.id}
      <aside aria-label={t.calls.title} {@attach ignoreEarlyTaps}>
        <a class="button sunny" href={matchPath(call.match.id)}>
          <img src={findGame(call.match.game)?.icon ?? '/icon.svg'} alt="" width="36" height="36" />
          <span class="what">
            <strong>{headline(call)}</strong>
            <span class="one-line">{gameName(call.match.game)} · <bdi>{company(call)}</bdi></span>
          </span>
          <Icon name="forward" />
        </a>
        <button
          class="button round"
          aria-label={t.calls.dismiss}
          onclick={() => myMatches.dismiss(call.match.id)}
        >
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
