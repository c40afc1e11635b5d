import type { Translate } from '../catalogue.js';

const en = {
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
  'failed.heading': 'The autopilot stopped',
  'failed.body': 'Its planner could not run. Start it again to retry.',
  'result.record': 'New high score!',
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
  'action.options': 'Options',
  'action.scores': 'High scores',
  'action.replay': 'Replay',
  'action.save': 'Save replay',
  'action.open': 'Open replay',
  'action.leave': 'Leave',
  'action.step': 'Step',
  'action.back': 'Step back',
  'action.route': 'Route',
  'action.cycle': 'Cycle',
  'action.pilots': 'Autopilot choice',
  'action.skipMove': 'By move',
  'action.skipApple': 'By apple',
  'action.skipGame': 'To either end',
  'action.jump': 'Jump',
  'action.scrub': 'Place in the replay',
  'action.change': 'Change',
  'action.scroll': 'Scroll',

  'options.size': 'Lawn',
  'options.edges': 'Edges',
  'options.daily': 'Apples',
  'options.autopilot': 'Autopilot',
  'options.overlays': 'Overlays',
  'options.room': 'Enlarge the window, or choose a smaller lawn.',
  'options.note':
    'Daily apples come from one seed for everyone, all day. Autopilots always play with hedges. A game under way keeps its lawn.',
  'edges.walls': 'Hedges',
  'edges.wrap': 'Wrap-around',
  'apples.random': 'Random',
  'apples.daily': 'Daily',
  'autopilot.cycle': 'Cycle',
  'autopilot.shortcut': 'Shortcut',
  'autopilot.planner': 'Planner',
  'rules.daily': '{{ms, datetime(dateStyle: medium)}}',

  'player.person': 'Your game',
  'player.cycle': 'Fixed cycle',
  'player.shortcut': 'Shortcuts',
  'player.planner': 'Planner',
  'player.replay': 'Replay',
  'status.paused': '{{name}} · Paused',
  'status.move': 'Move {{steps, number}}',
  'status.moveOf': 'Move {{steps, number}} of {{length, number}}',
  'status.best': 'High score',
  'status.won': 'Filled the lawn',
  'status.hit-wall': 'Ran into the hedge',
  'status.hit-body': 'Ran into itself',

  'chart.title': 'Moves for each apple',
  'chart.summary': 'Last {{last, number}} · mean {{mean, number(maximumFractionDigits: 1)}}',
  'chart.empty': 'No apples yet',

  'scores.people': 'Your games',
  'scores.autopilots': 'Automatic games',
  'scores.game': 'Game',
  'scores.moves': 'Moves',
  'scores.number': '{{value, number}}',
  'scores.empty': 'No high scores yet. Finish a game with some points to set one.',

  'replay.saved': 'Saved {{name}} in the current folder.',
  'problem.not-a-replay':
    'This is not a whole Sprouthon replay. Choose a file that the game saved.',
  'problem.newer': 'This replay is from a newer Sprout Arcade. Update to watch it.',
  'problem.too-large':
    'This file is too large for a replay. The limit is {{limit, number}} characters.',
  'problem.too-wide': 'This replay’s lawn is too large. The limit is {{limit}} squares a side.',
  'problem.too-long': 'This game is too long for a replay. The limit is {{limit, number}} moves.',
  'problem.bad-field': 'This replay is damaged: “{{field}}” is missing or wrong.',
  'problem.broken': 'This replay is damaged: it breaks the rules at move {{move, number}}.',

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
  'speed.manual': 'Your speed',
  'speed.automatic': 'Autopilot speed',
  'speed.replay': 'Replay speed',
  'speed.value.one': '{{count}} move a second',
  'speed.value.other': '{{count}} moves a second',

  'board.label': 'A lawn of {{cols}} by {{rows}} squares. Snake length: {{length}}.',
  'say.manual': 'Score {{score}}. The apple is in column {{column}}, row {{row}}.',
  'say.automatic': 'The autopilot is playing.',
  'say.replay': 'The replay is playing.',
  'say.result': '{{heading}} – {{points}}. {{body}}',

  'help.goal':
    'Steer the snake to the apple with the arrow keys. Each apple adds a segment in its own colour. Fill the whole lawn to win.',
  'help.apples':
    'A red apple is worth 3 points. After 15 moves it turns orange, worth 2, and after 15 more yellow, worth 1.',
  'help.browser':
    'On a touch screen, swipe anywhere to steer. An apple’s ring shows the time to its next colour.',
  'help.danger': 'The game is over if you run into the hedge or into yourself.',
  'help.autopilot':
    'No autopilot ever loses. Cycle follows one loop through every square, Shortcut skips parts of it, and Planner makes a new loop for each apple.',
  'help.overlays':
    'Route shows the way to the apple. Cycle shows the loop that the autopilot will hold as it eats: following that loop is always safe.',
  'help.scores':
    'Each lawn, speed and mode has its own high score. A game counts for the slowest speed that you played it at.',
} as const;

/** Sprouthon's text. */
export const snakeMessages = { name: 'snake', en } as const;

/** Gives one of these sentences in the player's language. */
export type SnakeTranslate = Translate<typeof snakeMessages>;
