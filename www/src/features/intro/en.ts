export const en = {
  heading: 'See how maze algorithms work, and debug your own',
  about: 'Draw a maze, or paste a C, C++ or Python program and watch it run on its grid.',
  ways: 'Ways to begin',
};
