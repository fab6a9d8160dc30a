export const en = {
  empty: 'Nothing yet. Challenges, friend requests and news of slow games arrive here.',
  fresh: 'New',
  /** The banner's words cover the other kinds. */
  kinds: {
    challenge_accepted: (name: string): string => `${name} accepted your challenge`,
    challenge_declined: (name: string): string => `${name} cannot play this time`,
    game_ready: (): string => 'Your game is ready!',
    your_turn: (): string => 'It is your turn!',
    time_low: (): string => 'Your time is running out',
    result: (): string => 'Your game is over',
  },
  push: {
    open: 'Notifications on this device',
    intro:
      'This device can tell you of a challenge, a friend request or your turn in a slow game, even when the app is closed.',
    isOn: 'Notifications are on.',
    turnOn: 'Turn on',
    turnOff: 'Turn off',
    save: 'Save',
    quiet: 'Quiet hours',
    quietNote: 'Nothing is sent to this device in these hours.',
    from: 'From',
    until: 'Until',
    askParent: 'In child mode, a parent must allow notifications.',
    inboxKeeps: 'Everything still arrives in your inbox.',
    registerFirst: 'Register first, so that you can sign in there and keep your friends.',
    obstacles: {
      insecure: 'Notifications need a secure address, which this site does not have.',
      install:
        'On an iPhone or iPad, notifications need iOS 16.4 or later and the installed app. In Safari, tap Share and then Add to Home Screen. Open the app from there, and come back to this page.',
      unsupported:
        'This browser cannot show notifications. A newer one may, and an iPhone needs iOS 16.4.',
      blocked:
        'Notifications are blocked for this site. Allow them in the settings of your browser or phone.',
    },
    problems: {
      not_allowed: 'The browser did not get your permission. Try again, and choose Allow.',
      unreachable:
        'The browser could not reach its notification service. Some, such as Chrome’s, cannot be reached from mainland China.',
      unknown_service: 'This site cannot send to this browser’s notification service.',
    },
  },
};
