export const en = {
  'key.letter': 'Type',
  'key.submit': 'Guess',
  'key.erase': 'Erase',
  'key.again': 'Play again',

  'board.label': 'Guesses',
  'board.row': 'Guess {{number}}: {{letters}}',
  'board.empty': 'empty',
  'keyboard.label': 'Keyboard',
  'keyboard.enter': 'Enter',

  'letter.correct': '{{letter}} correct',
  'letter.present': '{{letter}} elsewhere',
  'letter.absent': '{{letter}} absent',

  'prompt.first': 'Guess any {{length}}-letter word to begin',
  'prompt.left.one': 'Last guess',
  'prompt.left.other': '{{count}} guesses left',

  'refusal.short': 'A guess needs {{length}} letters',
  'refusal.unknown': '{{word}} is not in the word list',

  'won.title': 'You got it!',
  'won.body.one': 'You found {{answer}} with your first guess.',
  'won.body.other': 'You found {{answer}} in {{count}} guesses.',
  'lost.title': 'Out of guesses',
  'lost.body': 'The word was {{answer}}.',

  'help.goal':
    'Find the hidden word in {{count}} guesses. Each guess must be a real word, and its leaves turn over to show how close it was.',
  'help.correct': '{{letter}} is in the word, in this place.',
  'help.present': '{{letter}} is in the word, but somewhere else.',
  'help.absent': '{{letter}} is not in the word.',
  'help.repeats':
    'A letter that you guess twice is marked twice only if the word has it twice. A word that is not in the list costs no guess.',
} as const;
