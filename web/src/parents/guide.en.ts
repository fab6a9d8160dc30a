export const en = {
  contact: {
    title: 'Who can reach your child',
    paragraphs: [
      'Players cannot write to each other, or send pictures or sound. At a table they can only choose from a short list of friendly phrases. A nickname may not be rude, or hold a link, a phone number or a chat ID.',
      'Without child mode, your child can be paired with strangers, and anyone can see their nickname, record and public games.',
      'In child mode there is no pairing, lobby, leaderboard or public profile. Your child meets only their friends, someone who has their invitation, or someone whose invitation they open. An invitation can be passed on, so ask where it came from.',
      'Nobody can search for your child. In child mode a new friend needs your PIN, and friends from before stay, so look through the list. Friends see when your child is online or playing, and can challenge them. They can watch a game only if that is switched on under Friends.',
      'Tap another player’s name at the table to mute, block or report them. Reports go to this site’s administrators.',
    ],
  },
  stored: {
    title: 'What is stored',
    paragraphs: [
      'The site keeps the nickname and animal, the games with their moves, results, ratings, cards and stars, the days of visits, and the kind of browser that is signed in. It also keeps friends and friend requests, a friend code, the inbox, blocks, reports, a count of games left unfinished, and messages to the administrators.',
      'An email is optional, and other players never see it. Passwords and PINs are kept in a form that cannot be read back. Child mode adds its daily limit, your time zone and the time played today.',
      'Notifications are off until someone turns them on, which takes your PIN in child mode. The site then keeps the device’s address at the browser maker’s notification service, its language, time zone and quiet hours. That service carries each notification, and cannot read it.',
      'This device keeps the options, stars, offline games and one cookie that keeps your child signed in. We ask for no age or location, and only a club’s leader can enter a real name. There are no ads, trackers or purchases.',
    ],
  },
  clubs: {
    title: 'Clubs and classes',
    ofPupil:
      'A club made this account, so child mode is always on and there is no PIN. Ask the teacher to hand the account over to you, or to delete it.',
    paragraphs: [
      'A teacher can make accounts for a class. The site then keeps the name that the teacher typed, and only the club’s leaders see it. Everyone else sees a made-up nickname, unless a leader shows real names on the classroom’s screen. Classmates see when your child is online, and can challenge them.',
      'The leaders see when such a pupil is online or playing, their stars, and their games in the club. They can export these, replace the sign-in card, and delete the account. What the leaders do is logged. The site also keeps who is in each club, and each tournament’s entries and results.',
      'Whoever holds the card can sign in as your child. A device on which a card was used remembers its code, nickname and animal, until someone removes them on the card screen.',
      'A teacher can hand the account over to you with a link. You then choose a password and a PIN, and the card stops working. The leaders keep the real name until your child leaves the club.',
      'A child with an account of their own needs your PIN to join a club. Its leaders then see the nickname, whether the child is online, and their games in the club, and can seat them for games. They see nothing else, and cannot change the account.',
    ],
  },
  deleting: {
    title: 'How to delete it all',
    paragraphs: [
      'Open My account while your child is signed in. “Download my data” gives you a copy, and “Delete my account” erases it at once. This also works for a guest, and for a banned account.',
      'Finished games stay for the people who played in them, and show your child as “Deleted player”. The site’s statistics keep visits and ratings without a name. Ask this site’s administrators how long they keep backups and logs.',
    ],
  },
  limits: {
    title: 'What child mode cannot do',
    paragraphs: [
      'It protects one account. This app asks for your PIN before signing out or deleting that account. But a child who clears the browser’s data, or opens another browser, can start a new one. Your phone’s own parental controls can prevent that.',
      'The site does not check anyone’s age or real name.',
    ],
  },
};
