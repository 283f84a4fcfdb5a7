/** By id. A mistaken twin is named by its mistake, as that is a switch beside its lesson. */
const lessons: Record<string, string> = {
  'skip-equal': 'Also skip equal counts',
  race: 'Both hands',
  left: 'Left hand',
  right: 'Right hand',
  shortest: 'Breadth-first',
  turns: 'Rays',
  'depth-first': 'Depth-first',
};

export const en = {
  lessons,
  lesson: 'What to play',
  noPlayback: 'Too large for playback',
};

export type Words = typeof en;
