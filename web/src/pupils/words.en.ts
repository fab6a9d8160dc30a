export const en = {
  card: {
    title: 'Class card',
    who: 'Who is playing?',
    code: 'The code on your card',
    hint: 'Or scan the card with the camera.',
    enter: 'Let me in',
    wrong: 'That code does not work. Look at your card again, or ask your teacher.',
    replaced: (name: string): string =>
      `The card of ${name} no longer works. Ask your teacher for a new one.`,
    edit: 'Remove someone from this device',
    forget: 'Remove',
    forgetOne: (name: string): string => `Remove ${name}`,
    forgetNote:
      'They will need their card to play on this device again. Their stars and games stay.',
  },
  replacesGuest: (name: string): string =>
    `This signs out the guest ${name}, whose games and stars will be lost.`,
  replacesUser: (name: string): string => `This signs out ${name} on this device.`,
  keepGuest: 'Register first, to keep them',
  handOver: {
    title: 'Your child’s account',
    intro:
      'The teacher is handing your child’s account over to you. Choose a password for your child, and a PIN that only you know. Stars and games stay, and the class card stops working.',
    currentPin: 'The PIN of the child who is signed in now',
    take: 'Take over the account',
    done: 'The account is yours now. Your child signs in with the password and this nickname, so write it down:',
    maybeDone:
      'It may have worked already. Try to sign in with the nickname on the slip, and your new password.',
    expired: 'This link has been used, or is too old. Please ask the teacher for a new one.',
  },
};
