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

  const modes = $derived(childMode.isTimeUp ? [] : modesOf(info));
</script>

<section class="card" aria-labelledby="{entry.id}-name">
  <div class={['cover', { compact }]}>
    <entry.Cover />
    <div class="name">
      <h2 id="{entry.id}-name">{entry.words.name}</h2>
      <p>{entry.words.tagline}</p>
    </div>
  </div>
  <div class={['ways', { 'no-modes': modes.length === 0 }]}>
    {#each modes as mode, index (mode)}
      <a
        class={['button', index === 0 ? 'primary big' : 'sunny']}
        href="{gamePath(entry.id, 'new')}?with={mode}"
      >
        <img src={MODE_PICTURES[mode]} alt="" width="36" height="36" />{t.modes[mode]}
      </a>
      {#if index === 0 && !childMode.isOn}
        <a class="button sunny" href={gamePath(entry.id, 'queue')}>
          <img src={spyglass} alt="" width="36" height="36" />{t.home.findOpponent}
        </a>
      {/if}
    {/each}
    {#if entry.hasTutorial}
      <a class="button" href={gamePath(entry.id, 'tutorial')}>
        <img src={owl} alt="" width="30" height="30" />{t.home.tutorial}
      </a>
    {/if}
    <a class="button" href={gamePath(entry.id, 'puzzles')}>
      <img src={puzzle} alt="" width="30" height="30" />{t.home.puzzles}
    </a>
    {#each entry.pages?.() ?? [] as { name, title, icon } (name)}
      <a class="button" href={gamePath(entry.id, name)}>
        <img src={icon} alt="" width="30" height="30" />{title}
      </a>
    {/each}
    <a class="button" href={gamePath(entry.id, 'help')}>
      <img src={book} alt="" width="30" height="30" />{t.home.help}
    </a>
    {#if !childMode.isOn}<a class="button" href="/leaderboards?game={entry.id}">
        <img src={trophy} alt="" width="30" height="30" />{t.home.leaderboard}
      </a>{/if}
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
    grid-template-columns: 1fr 1fr;
    gap: 11px 8px;
    padding: 12px 12px 16px;
  }

  .button {
    gap: 5px;
    padding-inline: 6px;
  }

  /* The last button fills its row when it has no neighbour. */
  .big,
  .big ~ .button:last-child:nth-child(even),
  .no-modes .button:last-child:nth-child(odd) {
    grid-column: 1 / -1;
  }

  .sunny {
    min-height: 54px;
  }
</style>
