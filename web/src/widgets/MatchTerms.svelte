<!-- What a match will be like, for someone deciding whether to sit down. -->
<script lang="ts">
  import type { Invite } from '../api/types';
  import { gameName } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { clockText, type TimeControl } from '../match/clocks';
  import type { Game } from '../match/game';
  import { optionNames, optionsOf } from '../match/options';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    game: Game;
    match: Pick<Invite, 'game' | 'options'> & TimeControl & { rated?: boolean };
  }

  let { game, match }: Props = $props();
</script>

<ul>
  <li>{gameName(match.game)}</li>
  {#each optionNames(game, optionsOf(match)) as name, index (index)}
    <li>{name}</li>
  {/each}
  <li><Icon name="clock" size={14} />{clockText(match)}</li>
  {#if match.rated}<li>{t.newMatch.rated}</li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 2px 10px;
    border-radius: 12px;
    background: var(--inset);
    font-size: 0.9rem;
  }
</style>
