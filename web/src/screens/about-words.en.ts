export const en = {
  text: 'Play the computer, a friend far away, or someone beside you. There are no ads and no trackers.',
  api: 'API for programmers',
  feedback: 'Tell us what you think',
  message: 'Your message',
  contact: 'How to reach you (optional)',
  send: 'Send',
  thanks: 'Thank you! Your message has arrived.',
  another: 'Write another',
};
