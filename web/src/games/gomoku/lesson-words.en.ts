export const en = {
  follow: 'Not there. Try the star!',
  done: 'Now you can attack and defend. Go and make five!',
  lessons: {
    place: {
      task: 'You are Black. Tap the star to aim, then tap it again to place a stone.',
      done: 'Stones go where the lines cross. You and White take turns.',
    },
    five: {
      task: 'Five in a row wins. You have four. Add one more!',
      done: 'Five in a row. You win!',
    },
    diagonal: {
      task: 'Slanting rows count too. Can you find the point that makes five?',
      done: 'Yes! Always look along the slants.',
    },
    block_four: {
      task: 'Look out! White has four in a row. Block it!',
      done: 'Saved! Always block a four, unless you can make five first.',
    },
    open_four: {
      task: 'Your three has room at both ends. Make it four!',
      done: 'White can block only one end. The other end wins for you.',
    },
    block_three: {
      task: 'Now White has an open three. Block it before it grows!',
      done: 'Good! An open three must be blocked early.',
    },
    double_three: {
      task: 'One stone can make two threes at once. Play the star!',
      done: 'White blocks one three, and the other is still open.',
    },
    four_three: {
      task: 'Find the point that makes a four and an open three together.',
      done: 'White must block the four. Your three then becomes an open four!',
    },
    forbidden: {
      task: 'The Renju rules forbid Black some points. Try the star, and see why.',
      done: 'Freestyle has no such rule.',
    },
  },
};
