<!-- Someone's face and name in a row. The nickname tells two children of one name apart. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { nameOf, type Person } from './members';

  let { person, children }: { person: Person; children?: Snippet } = $props();
</script>

<Avatar player={person} size={38} />
<span class="what">
  <bdi class="one-line">{nameOf(person)}</bdi>
  <span class="one-line soft">
    {@render children?.()}
    {#if person.name}{children ? '·' : ''} <bdi>{person.nickname}</bdi>{/if}
  </span>
</span>
