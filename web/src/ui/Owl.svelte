<!-- The forest's guide. -->
<script lang="ts" module>
  import asleep from '../art/owl-asleep.svg';
  import happy from '../art/owl-happy.svg';
  import sad from '../art/owl-sad.svg';
  import calm from '../art/owl.svg';

  const MOODS = { asleep, happy, sad, calm };
</script>

<script lang="ts">
  let { mood = 'calm', size = 96 }: { mood?: keyof typeof MOODS; size?: number } = $props();
</script>

<img src={MOODS[mood]} alt="" width={size} height={size} />

<style>
  img {
    flex: none;
    animation: bob 2.6s ease-in-out infinite;
  }
</style>
