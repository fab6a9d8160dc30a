<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import type { GameInfo } from '../api/types';
  import { gamePath } from '../app/routes';
  import book from '../art/book.svg';
  import owl from '../art/owl.svg';
  import puzzle from '../art/puzzle.svg';
  import spyglass from '../art/spyglass.svg';
  import trophy from '../art/trophy.svg';
  import { t } from '../i18n/index.svelte';
  import type { GameEntry } from '../match/game';
  import { MODE_PICTURES, modesOf } from '../match/modes';

  interface Props {
    entry: GameEntry;
    info: GameInfo | undefined;
    /** Crops the cover to its title, so that the first button stays in sight on a full screen. */
    compact: boolean;
  }

  let { entry, info, compact }: Props = $props();

  interface Link {
    href: string;
    picture: string;
    label: string;
  }

  const [mainWay, ...otherWays] = $derived(waysToPlay());
  const pages = $derived(otherPages());

  function waysToPlay(): Link[] {
    if (childMode.isTimeUp) return [];
    const ways = modesOf(info).map((mode) => ({
      href: gamePath(entry.id, 'new', { with: mode }),
      picture: MODE_PICTURES[mode],
      label: t.modes[mode],
    }));
    if (childMode.isOn) return ways;
    return [...ways, linkTo('queue', spyglass, t.home.findOpponent)];
  }

  function otherPages(): Link[] {
    const links = [
      linkTo('puzzles', puzzle, t.home.puzzles),
      ...(entry.pages?.() ?? []).map(({ name, icon, title }) => linkTo(name, icon, title)),
      linkTo('help', book, t.home.help),
    ];
    if (entry.hasTutorial) links.unshift(linkTo('tutorial', owl, t.home.tutorial));
    if (!childMode.isOn) {
      const href = `/leaderboards?game=${entry.id}`;
      links.push({ href, picture: trophy, label: t.home.leaderboard });
    }
    return links;
  }

  function linkTo(screen: string, picture: string, label: string): Link {
    return { href: gamePath(entry.id, screen), picture, label };
  }
</script>

<section class="card" aria-labelledby="{entry.id}-name">
  <div class={['cover', { compact }]}>
    <entry.Cover />
    <div class="name">
      <h2 id="{entry.id}-name">{entry.words.name}</h2>
      <p>{entry.words.tagline}</p>
    </div>
  </div>
  <div class="ways">
    {#if mainWay}
      <a class="button primary big" href={mainWay.href}>
        <img src={mainWay.picture} alt="" width="36" height="36" />{mainWay.label}
      </a>
      <div class="row-of-tiles">
        {#each otherWays as { href, picture, label } (href)}
          <a class="button" {href}><img src={picture} alt="" width="26" height="26" />{label}</a>
        {/each}
      </div>
    {/if}
    <div class={['row-of-tiles pages', { many: pages.length > 4 }]}>
      {#each pages as { href, picture, label } (href)}
        <a {href}><img src={picture} alt="" width="28" height="28" />{label}</a>
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    padding: 0;
    overflow: hidden;
  }

  .cover {
    position: relative;
  }

  /* So that the card's last row is in sight on a small phone. */
  @media (max-height: 680px) {
    .cover {
      max-height: 154px;
      overflow: hidden;
    }
  }

  .name {
    position: absolute;
    inset: 12px 8px auto;
    color: #fff;
    text-align: center;
    text-shadow: 0 2px 0 #0006;
  }

  h2 {
    font-size: 2rem;
    font-weight: 700;
  }

  .compact {
    height: 44px;
    overflow: hidden;
  }

  .compact .name {
    top: 7px;
  }

  .compact h2 {
    font-size: 1.5rem;
  }

  .compact p {
    display: none;
  }

  .ways {
    display: grid;
    gap: 9px;
    padding: 10px 12px 8px;
  }

  .row-of-tiles {
    display: flex;
    gap: 8px;
  }

  .row-of-tiles a {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    justify-content: flex-start;
    gap: 1px;
    padding: 4px 2px;
    color: inherit;
    font-size: 0.85rem;
    line-height: 1.1;
    text-align: center;
    text-decoration: none;
    overflow-wrap: normal;
  }

  .pages {
    gap: 0;
  }

  .pages a {
    border-radius: 14px;
    font-size: 0.8rem;
  }

  .many {
    flex-wrap: wrap;
  }

  .many a {
    flex-basis: 33%;
  }
</style>
