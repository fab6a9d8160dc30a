export const en = {
  pin: {
    label: 'Parent’s PIN',
    new: 'New PIN',
    again: 'The PIN again',
    hint: '4 to 8 digits that your child does not know.',
    toSignOut: 'Signing out leaves child mode on this device, so please ask a parent.',
  },
  setup: {
    intro:
      'Your child plays the computer, friends whom you allow and people who have an invitation, and strangers cannot find them. You can also limit the time each day.',
    open: 'Set up child mode',
    confirm: 'Turn on',
    forUser: (name: string): string => `It applies to ${name}, on every device.`,
    forNewGuest:
      'This makes a guest account for your child. If they have an account, sign in first.',
    signInFirst: 'Sign in to your child’s account first.',
    administrator: 'This is an administrator’s account. Give your child an account of their own.',
    byEmail: (email: string): string => `A forgotten PIN can be reset through ${email}.`,
    noEmail:
      'Only an administrator can reset a forgotten PIN. To be able to do it yourself, first confirm your own email in My account.',
    noMail: 'Only an administrator can reset a forgotten PIN.',
  },
  minutes: {
    legend: 'Play time each day',
    none: 'No limit',
    some: (count: number): string => `${count} min`,
    note: 'A game that has begun can always be finished.',
    change: 'Change the daily time',
    save: 'Save',
  },
  status: {
    on: (name: string): string => `Child mode is on for ${name}.`,
    noLimit: 'There is no daily limit.',
    limit: (minutes: number): string =>
      `The limit is ${minutes} ${minutes === 1 ? 'minute' : 'minutes'} a day.`,
    left: (time: string): string => `Left today: ${time}.`,
    usedUp: 'Today’s time is used up.',
  },
  end: {
    open: 'Turn child mode off',
    note: 'This account can then meet strangers again, and has no daily limit.',
    confirm: 'Turn off',
  },
  forgot: {
    title: 'Forgot the PIN?',
    byEmail: (email: string): string => `We can send a link to ${email}, to choose a new PIN.`,
    send: 'Send the link',
    sent: 'The link is on its way. Look in the spam folder too.',
    byAdministrator:
      'We have no confirmed email that we can write to. An administrator can give you a new PIN. Tell them how to reach you.',
    write: 'Write to the administrators',
  },
  reset: {
    title: 'Choose a new PIN',
    save: 'Save the PIN',
    done: 'The new PIN is saved. Child mode is still on.',
    maybeDone: 'Your first try seems to have worked. Use the PIN that you typed then.',
    expired:
      'This link has expired, or has been used already. Ask for a new one on your child’s device.',
  },
};
