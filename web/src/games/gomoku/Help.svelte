<script lang="ts">
  import HelpIcon from '../../match/HelpIcon.svelte';
  import HelpTopic from '../../match/HelpTopic.svelte';
  import Diagram from './Diagram.svelte';
  import { DIAGRAMS, FOULS } from './diagrams';
  import { words } from './words';
</script>

{#snippet topic(name: keyof typeof DIAGRAMS, isMain = false)}
  <HelpTopic {...words.help[name]} {isMain}><Diagram rows={DIAGRAMS[name]} /></HelpTopic>
{/snippet}

<div class="help stack">
  {@render topic('goal', true)}
  {@render topic('placing')}
  {@render topic('blocking')}
  {@render topic('freestyle')}
  {@render topic('standard')}
  {@render topic('renju', true)}
  {#each FOULS as foul (foul)}{@render topic(foul)}{/each}
  {@render topic('swap2', true)}
  {@render topic('adding')}
  <HelpTopic {...words.help.undo}><HelpIcon names={['undo']} /></HelpTopic>
  <HelpTopic {...words.help.end}><HelpIcon names={['flag', 'clock', 'draw']} /></HelpTopic>
</div>

<style>
  .help {
    gap: 14px;
  }
</style>
