<!-- A player's face. -->
<script lang="ts">
  import bear from '../art/bear.svg';
  import cat from '../art/cat.svg';
  import fox from '../art/fox.svg';
  import frog from '../art/frog.svg';
  import koala from '../art/koala.svg';
  import panda from '../art/panda.svg';
  import penguin from '../art/penguin.svg';
  import rabbit from '../art/rabbit.svg';
  import robot from '../art/robot.svg';
  import { avatarOf } from './avatars';

  const FACES = { bear, cat, fox, frog, koala, panda, penguin, rabbit, robot };

  interface Props {
    player: { user_id?: string | null; avatar?: string | null; bot?: string | null };
    size: number;
  }

  let { player, size }: Props = $props();

  const face = $derived(player.bot ? 'robot' : avatarOf(player.user_id, player.avatar));
</script>

<img src={FACES[face]} alt="" width={size} height={size} data-avatar={face} />
