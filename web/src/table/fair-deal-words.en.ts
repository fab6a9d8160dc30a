export const en = {
  title: 'Fair deal',
  note: 'All the luck in this game comes from one secret seed, whose fingerprint is shown from the start, so anyone can check afterwards that it was never changed.',
  hash: 'Fingerprint (SHA-256)',
  seed: 'Seed',
  secret: 'Secret until the game ends.',
};
