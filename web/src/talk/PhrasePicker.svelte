<script lang="ts">
  import { refusalOf } from '../api/error';
  import type { Phrase } from '../api/types';
  import { Task } from '../app/async-state.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { muteList } from './mute-list.svelte';
  import { pictureOf, textOf } from './phrases';
  import type { TableTalk } from './table-talk.svelte';
  import { words } from './words';

  let { talk, onsaid }: { talk: TableTalk; onsaid: () => void } = $props();

  const saying = new Task();

  const phrases = $derived(talk.phrases.value ?? []);

  function say({ id }: Phrase): void {
    void saying.run(() => talk.say(id).then(onsaid));
  }
</script>

<div class="emotes">
  {#each phrases.filter(pictureOf) as phrase (phrase.id)}
    <button onclick={() => say(phrase)}>
      <img src={pictureOf(phrase)} alt={textOf(phrase)} width="44" height="44" />
    </button>
  {/each}
</div>
<div class="phrases">
  {#each phrases.filter((phrase) => !pictureOf(phrase)) as phrase (phrase.id)}
    <button class="button" onclick={() => say(phrase)}>{textOf(phrase)}</button>
  {/each}
</div>
{#if refusalOf(saying.error).code === 'rate_limited'}
  <Notice icon="hourglass">{words.tooFast}</Notice>
{:else}
  <ErrorNotice error={saying.error ?? talk.phrases.error} />
{/if}
<Switch
  label={words.muteAll}
  note={words.muteNote}
  bind:checked={() => muteList.everyone.isOn, () => muteList.everyone.flip()}
/>

<style>
  .emotes {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }

  .phrases {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px 8px;
  }

  .button {
    padding-inline: 6px;
    font-size: 0.95rem;
  }
</style>
