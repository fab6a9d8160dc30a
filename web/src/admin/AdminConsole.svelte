<!-- The console's frame. The service worker knows its code by this file's name, and leaves it out. -->
<script lang="ts">
  import { network } from '../api/network.svelte';
  import { router } from '../app/router.svelte';
  import { t } from '../i18n/index.svelte';
  import { takeFocus } from '../ui/focus';
  import Notice from '../ui/Notice.svelte';
  import AuditLog from './AuditLog.svelte';
  import { words } from './common/words';
  import Dashboard from './dashboard/Dashboard.svelte';
  import FeedbackList from './FeedbackList.svelte';
  import LiveMatches from './LiveMatches.svelte';
  import Names from './Names.svelte';
  import Navigation from './Navigation.svelte';
  import Reports from './Reports.svelte';
  import SitePage from './SitePage.svelte';
  import UserPage from './UserPage.svelte';
  import Users from './Users.svelte';
  import './console.css';

  const PAGES = [
    { path: '', name: 'dashboard', icon: 'star', Content: Dashboard },
    { path: 'users', name: 'users', icon: 'people', Content: Users },
    { path: 'names', name: 'names', icon: 'block', Content: Names },
    { path: 'matches', name: 'matches', icon: 'eye', Content: LiveMatches },
    { path: 'feedback', name: 'feedback', icon: 'talk', Content: FeedbackList },
    { path: 'reports', name: 'reports', icon: 'flag', Content: Reports },
    { path: 'site', name: 'site', icon: 'options', Content: SitePage },
    { path: 'audit', name: 'audit', icon: 'clock', Content: AuditLog },
  ] as const;

  let { page, id }: { page: string; id?: string } = $props();

  const current = $derived(PAGES.find(({ path }) => path === page));
  const title = $derived(current ? words.pages[current.name] : t.app.notFoundTitle);
</script>

<svelte:head><title>{title} · {words.title}</title></svelte:head>

<div class="console">
  <Navigation pages={PAGES} current={page} />
  {#key router.path}
    <main class="stack" {@attach () => scrollTo(0, 0)}>
      <h1 tabindex="-1" {@attach takeFocus}>{title}</h1>
      {#if !network.reachable}<Notice icon="offline">{t.errors.codes.network}</Notice>{/if}
      {#if page === 'users' && id}
        <UserPage {id} />
      {:else if current && !id}
        <current.Content />
      {:else}
        <p class="card" role="alert">{t.app.notFound}</p>
      {/if}
    </main>
  {/key}
</div>

<style>
  .console {
    min-height: var(--screen-height);
    background: var(--inset);
  }

  main {
    align-content: flex-start;
    gap: 14px;
    max-width: 1500px;
    padding: 14px 12px 32px;
  }

  h1 {
    font-size: 1.5rem;
  }

  @media (min-width: 900px) {
    .console {
      display: grid;
      grid-template-columns: 216px minmax(0, 1fr);
    }

    main {
      padding: 20px 24px 40px;
    }
  }
</style>
