const en = {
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
  'byow.blurb': 'Grow a dungeon, and descend to the last seed.',
  'dobble.name': 'One Match',
  'dobble.blurb': 'Two cards, one shared picture. Spot it fast.',
  'maker.name': 'Deck maker',
  'maker.blurb': 'Print One Match cards from your own pictures or words.',

  'bar.back': 'All games',
  'bar.help': 'How to play',
  'bar.settings': 'Settings',
  'bar.keys': 'Keys',
  'bar.close': 'Close',

  'backup.title': 'Your saves and scores',
  'backup.about': 'They are kept on this device alone. One file holds them all.',
  'backup.export': 'Export',
  'backup.import': 'Import',
  'backup.imported': 'Everything in {{name}} was imported.',
  'backup.replaced.one': 'One earlier item was replaced, and a copy of it was kept.',
  'backup.replaced.other': '{{count}} earlier items were replaced, and copies of them were kept.',
  'backup.damaged': '{{name}} is not a Sprout Arcade backup, or is damaged. Nothing was changed.',
  'backup.newer': '{{name}} is from a newer Sprout Arcade. Update to import it.',
  'backup.unsaved': 'Storage is full or blocked, so the import did not finish. Nothing was lost.',

  'language.label': 'Language',
  'language.unavailable': '{{language}} is not on this device yet. Go online, and reload the page.',

  'key.Space': 'Space',
  'key.Enter': 'Enter',
  'key.Esc': 'Esc',

  'copy.action': 'Copy',
  'copy.done': 'Copied. Paste it anywhere.',
  'copy.select': 'Select the text, and copy it.',

  'theme.label': 'Theme',
  'theme.system': 'System',
  'theme.light': 'Light',
  'theme.dark': 'Dark',
  'sound.label': 'Sound',
  'sound.on': 'On',
  'sound.off': 'Off',

  'terminal.choose': 'Choose',
  'terminal.quit': 'Quit',
  'terminal.back': 'Back',
  'terminal.help': 'Help',
  'terminal.anyKey': 'Press any key to go back.',
  'terminal.scroll': 'Press ↑ or ↓ to scroll, or any other key to go back.',
  'terminal.small': 'More room, please',
  'terminal.size': 'Needs {{needed}}, has {{actual}}',

  'error.missing.title': 'Nothing grows here',
  'error.missing.body': 'There is no game at this address.',
  'error.failed.title': 'Something went wrong',
  'error.failed.body': 'This page could not be shown. Your saved games are untouched.',
  'error.failed.retry': 'Try again',
  'error.old-browser':
    'This browser is too old for Sprout Arcade. Update it, or use Chrome or Edge {{chrome}}, Firefox {{firefox}}, Safari {{safari}} or later.',

  'update.ready': 'A new version is ready.',
  'update.action': 'Update',

  'storage.damaged': 'Saved data was damaged, so it was set aside as “{{keptAs}}”.',
  'storage.newer': 'Saved data is from a newer Sprout Arcade, so it was set aside as “{{keptAs}}”.',
  'storage.unreadable': 'Saved data could not be read. You can still play.',
  'storage.unsaved': 'Could not save: storage is full or blocked. Earlier saves are untouched.',
} as const;

/** The text around the games: menus, the bar and errors. */
export const arcadeMessages = { name: 'arcade', en } as const;
