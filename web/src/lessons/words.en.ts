export const en = {
  progress: (lesson: number, total: number): string => `Lesson ${lesson} of ${total}`,
  next: 'Next',
  previous: 'Previous',
  finish: 'Finish',
  showMe: 'Show me',
  readAloud: 'Read aloud',
  doneTitle: 'You are ready!',
  again: 'Learn again',
};
