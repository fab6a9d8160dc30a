<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { session } from '../api/session.svelte';
  import { Resource, Task } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import { offeredGames } from '../local/offered-games';
  import { myMatches } from '../meeting/my-matches.svelte';
  import ClaimMatches from '../offline/ClaimMatches.svelte';
  import { withUnfinishedOnDevice } from '../transport/match-lists';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { takeFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import LanguageButton from '../ui/LanguageButton.svelte';
  import MuteButton from '../ui/MuteButton.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import HomeGames from './HomeGames.svelte';

  const REFRESH_MS = 20_000;
  const MENU = [
    { href: '/lobby', icon: 'people', words: 'lobby' },
    { href: '/join', icon: 'key', words: 'join' },
    { href: '/record', icon: 'star', words: 'record' },
    { href: '/options', icon: 'options', words: 'options' },
    { href: '/about', icon: 'help', words: 'about' },
  ] as const;

  const catalogue = new Resource(offeredGames);
  const becomeGuest = new Task();
  const isShort = new MediaQuery('max-height: 760px');

  const unfinished = $derived(withUnfinishedOnDevice(myMatches.unfinished));
  const isCrowded = $derived(isShort.current && unfinished.length > 0);

  onMount(() => {
    const timer = setInterval(() => document.hidden || myMatches.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{t.app.name} · {t.app.tagline}</title></svelte:head>

<Page>
  <header>
    <img src="/icon.svg" alt="" width="44" height="44" />
    <h1 tabindex="-1" {@attach takeFocus}>{t.app.name}</h1>
    <LanguageButton />
    <MuteButton />
  </header>

  {#if session.user}
    <a class="button me" href="/record">
      <Avatar player={{ user_id: session.user.id }} size={34} />
      <bdi class="one-line">{session.user.nickname}</bdi>
      {#if session.user.guest}<span class="soft">{t.account.guest}</span>{/if}
      <Icon name="forward" size={18} />
    </a>
  {:else}
    {#if session.endedByServer}<Notice>{t.home.signedOut}</Notice>{/if}
    <div class="button-row">
      <button class="button sunny" onclick={() => becomeGuest.run(() => session.ensure())}>
        {t.home.guest}
      </button>
      <a class="button" href="/sign-in">{t.account['sign-in']}</a>
      <a class="button" href="/register">{t.account.register}</a>
    </div>
    <ErrorNotice error={becomeGuest.error} />
  {/if}

  <ClaimMatches />

  {#if unfinished.length > 0}
    <MatchList title={t.home.continue} matches={unfinished} atFirst={2} />
  {/if}

  <HomeGames catalogue={catalogue.value} compact={isCrowded} />

  <nav aria-label={t.home.menu}>
    <div class="card dock">
      {#each MENU as { href, icon, words } (href)}
        <a {href}><Icon name={icon} />{t[words].title}</a>
      {/each}
    </div>
  </nav>
</Page>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  header img {
    border-radius: 13px;
    box-shadow: 0 3px 0 var(--shadow);
  }

  h1 {
    flex: 1;
    color: var(--accent-ink);
    font-size: 1.9rem;
    font-weight: 700;
  }

  .button-row .button {
    padding-inline: 8px;
  }

  .me bdi {
    flex: 1;
    text-align: start;
  }

  .me span {
    flex: none;
  }

  /* Holds room at the end of the page for the dock. */
  nav {
    height: calc(36px + env(safe-area-inset-bottom));
  }

  .dock {
    position: fixed;
    inset: auto 0 0;
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    max-width: 520px;
    margin-inline: auto;
    padding: 0 8px env(safe-area-inset-bottom);
    border-radius: 22px 22px 0 0;
    box-shadow: 0 -2px 12px var(--shadow);
  }

  nav a {
    display: grid;
    justify-items: center;
    gap: 1px;
    padding: 7px 0 5px;
    border-radius: 16px;
    color: inherit;
    font-size: 0.8rem;
    text-align: center;
    text-decoration: none;
  }

  nav :global(svg) {
    color: var(--accent-ink);
  }
</style>
