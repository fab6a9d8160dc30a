export const en = {
  say: 'Say something',
  about: (name: string): string => `About ${name}`,
  said: (name: string, text: string): string => `${name}: ${text}`,
  tooFast: 'Not so fast! Wait a moment before you say more.',
  muteAll: 'Mute everyone',
  mute: 'Mute this player',
  muteNote: 'Hides what they say, on this device.',
};
