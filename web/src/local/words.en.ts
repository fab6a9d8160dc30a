export const en = {
  me: 'Me',
  mark: 'Offline',
  about:
    'This game runs on this device. Its result joins your record when there is a connection. It changes no rating, and no cards change hands.',
  noTrades: 'Offline, no cards change hands.',
  onlyHere: 'This game was played on this device, so its link opens only here.',
  instead: {
    button: 'Play offline',
    title: 'Play a new game offline?',
    waits: 'This game will wait for you. Find it on the home screen when you are back online.',
    goesOn:
      'This game goes on without you, and its clock keeps running. Find it on the home screen when you are back online.',
    start: 'New game',
    stay: 'Keep waiting',
  },
  onServer: 'This game needs a connection. Until it is back, you can start a new one.',
  claim: {
    title: 'Are these your games?',
    note: (count: number) =>
      count === 1
        ? 'One game was played here while nobody was signed in.'
        : `${count} games were played here while nobody was signed in.`,
    stars: (count: number): string =>
      `${count === 1 ? 'One star was' : `${count} stars were`} earned here while nobody was signed in.`,
    yes: 'Add to my record',
    no: 'Not mine',
  },
  refused: {
    title: 'Not added to your record',
    note: 'The server would not take these games. They stay on this device.',
    again: 'Send again',
  },
  readiness: {
    title: 'Offline play',
    note: 'With no connection, you can still play the computer, or two on this phone.',
    ready: 'Ready',
    notYet: 'Not yet',
    easyOnly: 'Only the easy computer so far',
    download: 'Download',
    insecure: 'The app can be kept for offline play only from an address that begins with https.',
    unsupported: 'This browser cannot run games offline.',
  },
};
