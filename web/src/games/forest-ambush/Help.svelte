<script lang="ts">
  import HelpIcon from '../../match/HelpIcon.svelte';
  import HelpTopic from '../../match/HelpTopic.svelte';
  import Icon from '../../ui/Icon.svelte';
  import blast from './art/blast.svg';
  import bush from './art/bush.svg';
  import tent from './art/tent.svg';
  import AttackChart from './AttackChart.svelte';
  import { readPiece } from './model';
  import PieceFace from './PieceFace.svelte';
  import SunsetPicture from './SunsetPicture.svelte';
  import { words } from './words';

  const PICTURES: Partial<Record<string, string>> = { blast, bush, tent };

  /** Each topic's picture, from left to right: pieces, art and signs. */
  const TOPICS = [
    ['flip', 'bush arrow red:3'],
    ['step', 'red:7 arrow spot'],
    ['capture', 'red:3 arrow black:8'],
    ['equal', 'red:6 close black:6'],
    ['rat', 'red:9 arrow black:2'],
    ['bomb', 'red:10 blast black:1'],
    ['camp', 'red:8 arrow tent'],
  ] as const;
</script>

{#snippet picture(parts: string)}
  <div class="on-grass">
    {#each parts.split(' ') as part (part)}
      {const piece = $derived(part.includes(':') ? readPiece(part) : null)}
      {#if piece}
        <span><PieceFace {piece} /></span>
      {:else if part === 'arrow' || part === 'close'}
        <Icon name={part} size={18} />
      {:else if part === 'spot'}
        <span class="spot"></span>
      {:else}
        <img class={{ small: part === 'blast' }} src={PICTURES[part]} alt="" />
      {/if}
    {/each}
  </div>
{/snippet}

<div class="help stack">
  <HelpTopic {...words.help.goal} isMain>
    {@render picture('red:3 red:8 close black:4 black:9')}
  </HelpTopic>
  {#each TOPICS as [topic, parts] (topic)}
    <HelpTopic {...words.help[topic]}>{@render picture(parts)}</HelpTopic>
  {/each}
  <div>
    <h2>{words.chart.title}</h2>
    <p>{words.chart.text}</p>
  </div>
  <AttackChart />
  <HelpTopic {...words.help.dusk}><SunsetPicture /></HelpTopic>
  <HelpTopic {...words.help.end}><HelpIcon names={['draw', 'clock']} /></HelpTopic>
</div>

<style>
  .help {
    gap: 14px;
  }

  h2 {
    font-size: 1.1rem;
  }

  .on-grass {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 68px;
    border-radius: 12px;
    background: #b4dc82;
    color: #43281a;
  }

  span,
  img {
    width: 48px;
    height: 48px;
  }

  .small {
    width: 22px;
  }

  .spot {
    background: radial-gradient(circle, #1673d8 8px, #fff 9px 11px, transparent 12px);
  }
</style>
