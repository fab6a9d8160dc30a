export const en = {
  follow: 'Not those. Play the raised cards this time!',
  done: 'You know the plays, and who your friends are. Time to deal!',
  lessons: {
    bid: {
      button: 'Press Bid 3, above your cards.',
      task: 'Jokers and 2s are the best cards, and you have plenty. Press Bid 3!',
      done: 'You are the landlord! You get three more cards, and play alone against two.',
    },
    single: {
      task: 'Be the first to play all your cards. Your 3 is raised: press Play.',
      done: '3 is the lowest card. The others answer with higher ones.',
    },
    beat: {
      task: 'Your Q is higher than that J. Tap the Q, then press Play.',
      done: 'Both pass, so you may lead anything you like.',
    },
    pair: {
      task: 'Two of a kind make a pair. Play your two 4s.',
      done: 'A pair is beaten by a higher pair. 2s are the highest!',
    },
    pass: {
      button: 'Press Pass, above your cards.',
      task: 'You have no pair higher than 2s. Save your best cards, and press Pass.',
      done: 'You may always pass, unless it is your lead.',
    },
    trio: {
      task: 'Three of a kind can carry one extra card. Play your three 10s with the J.',
      done: 'Only the three count. Three Qs are higher still.',
    },
    bomb: {
      task: 'Four of a kind is a bomb, and beats any ordinary play. Find yours!',
      done: 'Boom! A bomb also doubles the score.',
    },
    straight: {
      task: 'Five or more in a row make a straight. Swipe from 9 to 5, and play them.',
      done: 'Five cards gone at once! But here comes a bomb.',
    },
    rocket: {
      task: 'The two jokers together are the rocket. It beats even a bomb!',
      done: 'Nothing beats the rocket.',
    },
    win: {
      task: 'One card left, and it is your lead. Play it!',
      done: 'Your hand is empty. You win!',
    },
    partner: {
      button: 'Press Pass, above your cards.',
      task: 'Now you are a peasant. Those Js are your partner’s, so let them stand.',
      done: 'Your partner leads next. If either peasant goes out, you both win!',
    },
  },
};
