<!-- A column beside the page on a wide screen, and a bar over it on a narrow one. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import LanguageButton from '../ui/LanguageButton.svelte';
  import MuteButton from '../ui/MuteButton.svelte';
  import { words } from './common/words';

  interface Props {
    pages: readonly { path: string; name: keyof typeof words.pages; icon: IconName }[];
    current: string;
  }

  let { pages, current }: Props = $props();
</script>

<header>
  <p class="brand"><img src="/icon.svg" alt="" width="34" height="34" />{words.title}</p>
  <div class="tools">
    <a class="button round" href="/" aria-label={words.leave} title={words.leave}>
      <Icon name="home" />
    </a>
    <LanguageButton />
    <MuteButton />
  </div>
  <nav aria-label={words.title}>
    {#each pages as { path, name, icon } (path)}
      <a href={path ? `/admin/${path}` : '/admin'} aria-current={path === current && 'page'}>
        <Icon name={icon} size={20} />{words.pages[name]}
      </a>
    {/each}
  </nav>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 12px 6px;
    padding: max(8px, env(safe-area-inset-top)) 12px 8px;
    background: var(--paper);
    box-shadow: 0 0 0 2px var(--edge);
  }

  .brand,
  .tools,
  nav a {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 600;
  }

  img {
    border-radius: 10px;
  }

  nav {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(3, auto);
    gap: 2px;
  }

  nav a {
    min-height: 42px;
    padding-inline: 6px;
    border-radius: 12px;
    color: inherit;
    font-size: 0.85rem;
    text-decoration: none;
  }

  nav a:hover {
    background: var(--inset);
  }

  nav a[aria-current='page'] {
    background: var(--green);
    color: #fff;
  }

  @media (min-width: 900px) {
    header {
      position: sticky;
      top: 0;
      grid-template: auto auto 1fr / 1fr;
      height: var(--screen-height);
      padding: 18px 14px;
    }

    .brand {
      font-size: 1.15rem;
    }

    nav {
      grid-template-columns: 1fr;
      align-content: flex-start;
    }

    nav a {
      gap: 10px;
      padding-inline: 12px;
      font-size: 1rem;
    }
  }
</style>
