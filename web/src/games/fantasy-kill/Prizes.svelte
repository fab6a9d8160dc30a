<!-- The loser's five by name. The winner is shown which of them they do not own yet. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { Resource } from '../../app/async-state.svelte';
  import { loadCollection } from './catalogue.svelte';
  import Hand from './Hand.svelte';
  import type { Card } from './model';
  import { words } from './words';

  type Props = Omit<ComponentProps<typeof Hand>, 'label'> & { isMine: boolean };

  let { isMine, ...hand }: Props = $props();

  const collection = new Resource(
    async () => (isMine ? loadCollection() : undefined),
    () => isMine,
  );

  function isNew({ id }: Card): boolean {
    return collection.value?.every((owned) => owned.id !== id) ?? false;
  }
</script>

<Hand label={words.prize.list} isNamed {isNew} {...hand} />
