<script lang="ts">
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
    ['dusk', 'sunset'],
  ] as const;
</script>

{#snippet text({ title, text }: { title: string; text: string })}
  <div>
    <h2>{title}</h2>
    <p>{text}</p>
  </div>
{/snippet}

<div class="help stack">
  {@render text(words.help.goal)}
  {@render text(words.chart)}
  <AttackChart />
  {#each TOPICS as [topic, picture] (topic)}
    <div class="topic">
      <div class={['picture', { 'on-grass': topic !== 'dusk' }]}>
        {#each picture.split(' ') as part (part)}
          {const piece = $derived(part.includes(':') ? readPiece(part) : null)}
          {#if piece}
            <span><PieceFace {piece} /></span>
          {:else if part === 'arrow' || part === 'close'}
            <Icon name={part} size={18} />
          {:else if part === 'sunset'}
            <SunsetPicture />
          {:else if part === 'spot'}
            <span class="spot"></span>
          {:else}
            <img class={{ small: part === 'blast' }} src={PICTURES[part]} alt="" />
          {/if}
        {/each}
      </div>
      {@render text(words.help[topic])}
    </div>
  {/each}
  {@render text(words.help.end)}
</div>

<style>
  .help {
    gap: 14px;
  }

  h2 {
    font-size: 1.1rem;
  }

  p {
    font-size: 0.95rem;
  }

  .topic {
    display: grid;
    grid-template-columns: 124px 1fr;
    align-items: center;
    gap: 12px;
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
