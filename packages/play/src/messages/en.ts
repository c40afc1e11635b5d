export const en = {
  'arcade.name': 'Sprout Arcade',
  'arcade.tagline': 'Four little games, freshly grown. Pick a packet.',
  'arcade.play': 'Play',
  'arcade.continue': 'Continue',
  'arcade.loading': 'Loading…',

  'wordle.name': 'Sproutle',
  'wordle.blurb': 'Find the hidden word in six guesses.',
  'snake.name': 'Sprouthon',
  'snake.blurb': 'Eat apples while they’re red. Fill the lawn.',
  'byow.name': 'Build Your Own World',
  'byow.blurb': 'Plant a number, and explore the world it grows.',
  'dobble.name': 'One Match',
  'dobble.blurb': 'Two cards, one shared picture. Spot it fast.',

  'bar.back': 'All games',
  'bar.help': 'How to play',
  'bar.settings': 'Settings',
  'bar.keys': 'Keys',
  'bar.close': 'Close',

  'theme.label': 'Theme',
  'theme.system': 'System',
  'theme.light': 'Light',
  'theme.dark': 'Dark',

  'error.missing.title': 'Nothing grows here',
  'error.missing.body': 'There is no game at this address.',
  'error.failed.title': 'Something went wrong',
  'error.failed.body': 'This page could not be shown. Your saved games are untouched.',
  'error.failed.retry': 'Try again',

  'storage.damaged': 'Saved data was damaged, so it was set aside as “{{keptAs}}”.',
  'storage.newer': 'Saved data is from a newer Sprout Arcade, so it was set aside as “{{keptAs}}”.',
  'storage.unreadable': 'Saved data could not be read. You can still play.',
  'storage.unsaved': 'Could not save: storage is full or blocked. Earlier saves are untouched.',
} as const;
