<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { childMode } from '../api/child-mode.svelte';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { refreshAccess } from '../app/access.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import { offeredGames } from '../local/offered-games';
  import { myMatches } from '../meeting/my-matches.svelte';
  import { inbox } from '../notifications/inbox.svelte';
  import InboxButton from '../notifications/InboxButton.svelte';
  import ClaimMatches from '../offline/ClaimMatches.svelte';
  import { withUnfinishedOnDevice } from '../transport/match-lists';
  import Announcement from '../ui/Announcement.svelte';
  import { takeFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import LanguageButton from '../ui/LanguageButton.svelte';
  import MuteButton from '../ui/MuteButton.svelte';
  import Page from '../ui/Page.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import HomeClubs from './HomeClubs.svelte';
  import HomeFooter from './HomeFooter.svelte';
  import HomeGames from './HomeGames.svelte';
  import HomePlayer from './HomePlayer.svelte';

  const REFRESH_MS = 20_000;
  const LOBBY = { href: '/lobby', icon: 'people', words: 'lobby' } as const;
  const PARENTS = { href: '/parents', icon: 'shield', words: 'parents' } as const;
  const MENU = [
    { href: '/friends', icon: 'heart', words: 'friends' },
    { href: '/join', icon: 'key', words: 'join' },
    { href: '/record', icon: 'star', words: 'record' },
    { href: '/options', icon: 'options', words: 'options' },
  ] as const;

  const catalogue = new Resource(offeredGames);
  const isShort = new MediaQuery('max-height: 760px');

  let hasClubs = $state(false);
  const unfinished = $derived(withUnfinishedOnDevice(myMatches.unfinished, inbox.challenges));
  const isCrowded = $derived(isShort.current && (unfinished.length > 0 || hasClubs));

  const menu = $derived(childMode.isOn ? [...MENU, PARENTS] : [LOBBY, ...MENU]);

  function refresh(): void {
    void myMatches.refresh();
    void inbox.refresh();
    refreshAccess();
  }

  onMount(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{site.name} · {t.app.tagline}</title></svelte:head>

<Page>
  <header>
    <img src="/icon.svg" alt="" width="44" height="44" />
    <h1 class={{ custom: site.settings.name }} tabindex="-1" {@attach takeFocus}>{site.name}</h1>
    <LanguageButton />
    <MuteButton />
    {#if session.user}<InboxButton />{/if}
  </header>

  <Announcement />
  <HomePlayer />

  {#if session.user}<HomeClubs bind:isShown={hasClubs} />{/if}
  <ClaimMatches />

  {#if unfinished.length > 0}
    <MatchList title={t.home.continue} matches={unfinished} atFirst={2} />
  {/if}

  <HomeGames catalogue={catalogue.value} compact={isCrowded} />
  <HomeFooter />

  <nav aria-label={t.home.menu}>
    <div class="card dock">
      {#each menu as { href, icon, words } (href)}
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

  /* The name needs the room beside three buttons. */
  @media (max-width: 359px) {
    header img {
      display: none;
    }
  }

  /* An operator's name may be 40 characters long. */
  .custom {
    font-size: 1.2rem;
    line-height: 1.15;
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
