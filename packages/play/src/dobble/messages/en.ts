export const en = {
  'start.title': 'Spot the match',
  'start.body':
    'Any two cards share exactly one picture. Find all {{total}} matches as fast as you can.',
  'start.penalty': 'A wrong pick adds {{seconds}} seconds.',

  'pause.title': 'Paused',
  'pause.body': 'The clock is stopped, and the cards are face down.',

  'result.title': 'Deck cleared!',
  'result.flawless': 'A flawless deck!',
  'result.time': 'Your time',
  'result.pace': 'Each match',
  'result.seconds': '{{seconds, number(minimumFractionDigits: 1; maximumFractionDigits: 1)}} s',

  'score.time': 'Time',
  'score.found': 'Matches',
  'score.progress': '{{found}} of {{total}}',
  'score.mistakes': 'Misses',
  'score.penalty': '+{{seconds}} s',

  'card.held': 'Your card',
  'card.drawn': 'New card',

  'help.rule':
    'The two cards share exactly one picture, though its size and angle differ. Pick it on either card, or press the number beside it.',
  'help.race':
    'Each match wins you the new card. Go through the whole deck as fast as you can: a wrong pick adds {{seconds}} seconds, so looking beats guessing.',
  'help.credit': 'Pictures: {{title}}, © {{author}}, {{licence}} licence.',

  'keys.start': 'Start',
  'keys.pick': 'Pick a picture',
  'keys.pause': 'Pause',
  'keys.resume': 'Resume',
  'keys.restart': 'New game',
  'keys.again': 'Play again',

  'say.cards': 'Your card: {{held}}. New card: {{drawn}}.',
  'say.matched': 'Yes, {{name}}! {{found}} of {{total}}.',
  'say.missed': 'No, {{name}} is on one card only. {{seconds}} seconds added.',
  'say.finished.one': 'Deck cleared in {{time}}, with one miss.',
  'say.finished.other': 'Deck cleared in {{time}}, with {{count}} misses.',
} as const;
