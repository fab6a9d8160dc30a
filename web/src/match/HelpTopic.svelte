<!-- One rule of a rules page: its picture, and then a few words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text: string;
    /** Puts a large picture above the words, and not a small one beside them. */
    isMain?: boolean;
    children: Snippet;
  }

  let { title, text, isMain = false, children }: Props = $props();
</script>

<div class={['topic', { main: isMain }]}>
  <div class="picture">{@render children()}</div>
  <div>
    <h2>{title}</h2>
    <p>{text}</p>
  </div>
</div>

<style>
  .topic {
    display: grid;
    grid-template-columns: 124px minmax(0, 1fr);
    align-items: center;
    gap: 6px 12px;
  }

  .main {
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 8px;
    text-align: center;
  }

  .main .picture {
    justify-self: center;
    width: min(100%, 300px);
  }

  h2 {
    font-size: 1.1rem;
  }

  p {
    font-size: 0.95rem;
  }
</style>
