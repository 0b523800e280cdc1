/** In the order that they are taught. Stored progress goes by these names. */
export const LESSONS = [
  'mines',
  'safe',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'reduced',
  'chains',
  'counting',
  'guessing',
] as const;

export type LessonName = (typeof LESSONS)[number];

/** A lesson counts as learnt after this many right answers. Its quizzes go on. */
export const ANSWERS_TO_LEARN = 5;
