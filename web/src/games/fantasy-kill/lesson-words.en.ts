export const en = {
  follow: 'Not quite. Put the raised card where the hand points.',
  done: 'You know every trick of the cards. Go and win some!',
  lessons: {
    place: {
      task: 'The blue cards are yours. One is raised: tap the cell where the hand points.',
      done: 'Each card has four numbers, one for each edge.',
    },
    capture: {
      task: 'Where two edges touch, the higher number wins. Put your 7 against that 5!',
      done: '7 beats 5, so the red card turns blue.',
    },
    corner: {
      task: 'This mouse is weak at the top and on the left. Hide it in the corner.',
      done: 'Now only its strong edges can be attacked.',
    },
    double: {
      task: 'One card can take two at once. Find it, and put it in the middle!',
      done: '6 beats 4, and 5 beats 3. Both are yours!',
    },
    chain: {
      task: 'A card that you take attacks its own neighbours. Take the snail, and watch!',
      done: 'The snail took the moth for you. That is a chain!',
    },
    win: {
      task: 'When the grid is full, the colour with more cards wins. Play your last card!',
      done: 'Six cards to four. You win! A card left in hand counts too.',
    },
    same: {
      task: 'Some games add the rule Same. Find a card that matches both red edges in the middle.',
      done: '6 and 6, 5 and 5. Two matches take both cards!',
    },
    plus: {
      task: 'With the rule Plus, equal sums win. Put your frog in the middle.',
      done: '1 plus 6 is 7, and 4 plus 3 is 7. Even a 1 can win!',
    },
    elements: {
      task: 'With Elements, a fire card gets 1 more on a fire cell. Try your mouse there!',
      done: 'Its 7 became 8, and beat the other 7.',
    },
    wall: {
      task: 'With Walls, a higher edge takes a wall too. Put your 7 against the top wall.',
      done: '7 beats 5. Each wall is worth a point.',
    },
  },
};
