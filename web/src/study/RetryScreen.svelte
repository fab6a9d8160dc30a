<!-- A review's mistakes, one after another. -->
<script lang="ts">
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { replayPath } from '../app/routes';
  import { tableWords } from '../i18n/table-words';
  import { mistakesIn } from '../replay/grades';
  import { matchTransport } from '../transport';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import { loadFinished } from './finished-match';
  import RetryTable from './RetryTable.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const reviewAddress = $derived(`${replayPath(id)}?review=true`);
  let at = $state(Number(router.parameter('at')) || 0);

  const found = new Resource(async () => {
    const asked = router.parameter('seat');
    const studied = await loadFinished(id);
    const seat = Number(asked ?? studied.blank.you) || 0;
    return { studied, seat, mistakes: mistakesIn(await matchTransport.review(id, seat, true)) };
  });

  const mistakes = $derived(found.value?.mistakes ?? []);
  const index = $derived(mistakes.findIndex(({ seq }) => seq >= at));
  const mistake = $derived(mistakes[index]);

  // The review says that it is still working, or that it found nothing.
  $effect(() => {
    if (found.value && !mistake) router.replace(reviewAddress);
  });

  function goOn(): void {
    const next = mistakes[index + 1];
    if (!next) return router.back(reviewAddress);
    at = next.seq;
    router.setParameters({ at });
  }
</script>

{#if found.value && mistake}
  {#key mistake.seq}
    <RetryTable
      {...found.value.studied}
      {id}
      seat={found.value.seat}
      {mistake}
      number={index + 1}
      count={mistakes.length}
      onnext={goOn}
    />
  {/key}
{:else}
  <Page title={words.retry.title}>
    <LoadStatus error={found.error} missing={tableWords.missing} retry={() => found.retry()} />
  </Page>
{/if}
