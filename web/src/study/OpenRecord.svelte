<!-- Opens a game of Gomoku for study, from a file or from pasted text. -->
<script lang="ts">
  import { Resource, Task } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { stored } from '../device/storage';
  import { loadEngine } from '../engine';
  import { gameName, loadGame } from '../games/registry';
  import { optionValueWords } from '../match/options';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import TextField from '../ui/TextField.svelte';
  import { decodeFile, readRecord, recordAddress, recordProblem } from './records';
  import { words } from './words';

  /** More than the module takes in any encoding, so a huge file is refused without being read. */
  const MOST_BYTES = 256 * 1024;

  /** Kept, so that Back from the board finds the text as it was. */
  const typed = stored<{ text: string; rule: string }>('record-text', 'tab');

  const fromHere = router.fromHere();
  const game = new Resource(() => loadGame('gomoku'));
  const [pasting, choosing] = [new Task(), new Task()];
  let text = $state(typed.read()?.text ?? '');
  let rule = $state(typed.read()?.rule ?? 'freestyle');
  let picker: HTMLInputElement | undefined = $state();

  $effect(() => typed.write({ text, rule }));

  async function open(record: string): Promise<void> {
    pasting.error = choosing.error = null;
    fromHere.go(recordAddress(readRecord(await loadEngine(), record, rule)));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void pasting.run(() => open(text));
  }

  async function openFile(): Promise<void> {
    const file = picker?.files?.[0];
    if (!picker || !file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    // So that choosing the same file again, once it is mended, counts as a change.
    picker.value = '';
    await open(decodeFile(bytes));
  }
</script>

<Page title={words.record.title} note={gameName('gomoku')}>
  {#if game.value}
    {const gomoku = game.value}
    <form class="card stack" onsubmit={submit}>
      <TextField
        kind="paragraph"
        label={words.record.paste}
        hint={words.record.example}
        problem={pasting.error ? recordProblem(pasting.error) : undefined}
        bind:value={text}
      />
      <RadioGroup
        legend={words.record.rule}
        values={Object.keys(gomoku.options().rule?.values ?? {})}
        label={(value) => optionValueWords(gomoku, 'rule', value).name}
        bind:value={rule}
      />
      <button class="button primary big" aria-busy={pasting.busy}>{words.record.open}</button>
    </form>
    <div class="card stack">
      <!-- No `accept`: iOS greys out every file whose ending it does not know. -->
      <input type="file" hidden bind:this={picker} onchange={() => choosing.run(openFile)} />
      <button class="button" onclick={() => picker?.click()}>{words.record.file}</button>
      {#if choosing.error}<Notice>{recordProblem(choosing.error)}</Notice>{/if}
      <a class="button" href={recordAddress({ options: { rule }, moves: [], players: [] })}>
        {words.record.empty}
      </a>
    </div>
  {:else}
    <LoadStatus error={game.error} retry={() => game.retry()} />
  {/if}
</Page>
