<script lang="ts">
  import bear from '../../art/bear.svg';
  import frog from '../../art/frog.svg';
  import rabbit from '../../art/rabbit.svg';
  import HelpIcon from '../../match/HelpIcon.svelte';
  import HelpTopic from '../../match/HelpTopic.svelte';
  import Icon from '../../ui/Icon.svelte';
  import bomb from './art/bomb.svg';
  import landlordHat from './art/landlord.svg';
  import peasantHat from './art/peasant.svg';
  import CardFace from './CardFace.svelte';
  import CardRow from './CardRow.svelte';
  import { RANKS } from './cards';
  import DoubledMark from './DoubledMark.svelte';
  import { EXAMPLES, withSuits } from './examples';
  import type { PlayKind } from './model';
  import { words } from './words';

  const KINDS = Object.keys(EXAMPLES) as PlayKind[];
</script>

{#snippet player(face: string, hat: string)}
  <span class="player"><img src={face} alt="" /><img class="hat" src={hat} alt="" /></span>
{/snippet}

{#snippet beaten(low: string, high: string)}
  <div class="felt">
    <CardRow cards={withSuits(low)} /><Icon name="arrow" size={20} /><CardRow
      cards={withSuits(high)}
    />
  </div>
{/snippet}

<div class="help stack">
  <HelpTopic {...words.help.goal} isMain>
    <div class="felt">
      {@render player(bear, landlordHat)}
      <Icon name="close" />
      {@render player(rabbit, peasantHat)}
      {@render player(frog, peasantHat)}
    </div>
  </HelpTopic>
  <HelpTopic {...words.help.order} isMain>
    <div class="felt"><CardRow cards={withSuits([...RANKS].reverse().join(''))} /></div>
  </HelpTopic>
  <HelpTopic {...words.help.playing} isMain>{@render beaten('55', '99')}</HelpTopic>
  <HelpTopic {...words.help.bombs} isMain>{@render beaten('22', '6666')}</HelpTopic>
  <HelpTopic {...words.help.bidding}>
    <div class="felt" aria-hidden="true"><b>1</b><b>2</b><b>3</b></div>
  </HelpTopic>
  <HelpTopic {...words.help.robbing}>
    <div class="felt" aria-hidden="true"><b>1</b><b>2</b><b>4</b><b>8</b></div>
  </HelpTopic>
  <HelpTopic {...words.help.kitty}>
    <div class="felt small"><CardFace /><CardFace /><CardFace /></div>
  </HelpTopic>
  <HelpTopic {...words.help.choosing}>
    <div class="felt small">
      <CardFace card="Ks" /><span class="raised"><CardFace card="8h" /></span><CardFace card="4c" />
    </div>
  </HelpTopic>
  <div>
    <h2>{words.help.kinds.title}</h2>
    <p>{words.help.kinds.text}</p>
  </div>
  <ul class="stack">
    {#each KINDS as kind (kind)}
      <li>
        <CardRow cards={withSuits(EXAMPLES[kind])} />
        <div>
          <h3>{words.kinds[kind]}</h3>
          <p class="soft">{words.kindNotes[kind]}</p>
        </div>
      </li>
    {/each}
  </ul>
  <HelpTopic {...words.help.score}>
    <div class="felt" aria-hidden="true">{@render player(bear, landlordHat)}<b>×2</b></div>
  </HelpTopic>
  <HelpTopic {...words.help.multiplier}>
    <div class="felt" aria-hidden="true"><img src={bomb} alt="" width="48" /><b>×2</b></div>
  </HelpTopic>
  <HelpTopic {...words.help.doubling}>
    <div class="felt">{@render player(frog, peasantHat)}<DoubledMark /></div>
  </HelpTopic>
  <HelpTopic {...words.help.autoplay}><HelpIcon names={['robot']} /></HelpTopic>
</div>

<style>
  .help {
    --card: 38px;
    gap: 14px;
  }

  h2 {
    font-size: 1.1rem;
  }

  h3 {
    font-size: 1rem;
  }

  .felt {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    min-height: 72px;
    padding: 8px 4px;
    border-radius: 12px;
    background: #1a6446;
    color: #fff;
  }

  .small {
    --card: 34px;
  }

  .raised {
    transform: translateY(-8px);
  }

  b {
    font-size: 1.5rem;
  }

  .player {
    position: relative;
    width: 52px;
    margin-top: 20px;
  }

  .player img {
    display: block;
    width: 100%;
  }

  .hat {
    position: absolute;
    top: -36%;
    left: 0;
  }

  li {
    --card: 32px;
    display: grid;
    grid-template-columns: 154px 1fr;
    align-items: center;
    gap: 8px;
  }
</style>
