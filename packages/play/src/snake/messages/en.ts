export const en = {
  'title.heading': 'Hungry?',
  'title.body': 'Eat apples while they’re red, and grow until you fill the lawn.',
  'paused.heading': 'Paused',
  'paused.body': 'The apple will wait for you.',
  'won.heading': 'You Win!',
  'won.body': 'The whole lawn, in {{steps, number}} moves.',
  'hit-wall.heading': 'Game Over',
  'hit-wall.body': 'You ran into the hedge.',
  'hit-body.heading': 'Game Over',
  'hit-body.body': 'You ran into yourself.',
  'result.points.one': '{{count}} point',
  'result.points.other': '{{count}} points',

  'action.play': 'Play',
  'action.again': 'Play again',
  'action.restart': 'New game',
  'action.watch': 'Autopilot',
  'action.steer': 'Steer',
  'action.pause': 'Pause',
  'action.resume': 'Resume',
  'action.speed': 'Speed',

  'direction.0': 'Left',
  'direction.1': 'Up',
  'direction.2': 'Right',
  'direction.3': 'Down',

  'scoreboard.score': 'Score',
  'scoreboard.red': 'Red apples',
  'scoreboard.orange': 'Orange apples',
  'scoreboard.yellow': 'Yellow apples',
  'scoreboard.worth.one': '{{count}} pt',
  'scoreboard.worth.other': '{{count}} pts',
  'speed.value.one': '{{count}} move a second',
  'speed.value.other': '{{count}} moves a second',

  'board.label': 'A lawn of {{cols}} by {{rows}} squares. Snake length: {{length}}.',
  'say.manual': 'Score {{score}}. The apple is in column {{column}}, row {{row}}.',
  'say.automatic': 'The autopilot is playing.',
  'say.result': '{{heading}} – {{points}}. {{body}}',

  'help.goal':
    'Steer the snake to the apple with the arrow keys, or swipe anywhere. Each apple adds a segment in its own colour. Fill the whole lawn to win.',
  'help.apples':
    'A red apple is worth 3 points. After 15 moves it turns orange, worth 2, and after 15 more yellow, worth 1. Its ring shows the time left.',
  'help.danger': 'The game is over if you run into the hedge or into yourself.',
  'help.autopilot': 'The autopilot never loses. Turn the speed up to watch it fill the lawn.',
} as const;
