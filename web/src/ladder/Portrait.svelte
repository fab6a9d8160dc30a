<!-- A character's face. A level without a character gets the plain robot. -->
<script lang="ts" module>
  const PORTRAITS = import.meta.glob<string>('./portraits/*/*.svg', {
    eager: true,
    import: 'default',
  });
</script>

<script lang="ts">
  import robot from '../art/robot.svg';

  let { game, level, size }: { game: string; level: string; size: number } = $props();

  const picture = $derived(PORTRAITS[`./portraits/${game}/${level}.svg`] ?? robot);
</script>

<img src={picture} alt="" width={size} height={size} data-avatar="robot" />
