import type { Translation } from '../catalogue.js';
import type { snakeMessages } from '../en/snake.js';

export const sentences: Translation<typeof snakeMessages> = {
  'title.heading': 'Un petit creux ?',
  'title.body': 'Croquez les pommes encore rouges, jusqu’à couvrir la pelouse.',
  'paused.heading': 'Pause',
  'paused.body': 'La pomme vous attend.',
  'won.heading': 'Gagné !',
  'won.body': 'Toute la pelouse, en {{steps, number}} pas.',
  'hit-wall.heading': 'Perdu',
  'hit-wall.body': 'Vous avez heurté la haie.',
  'hit-body.heading': 'Perdu',
  'hit-body.body': 'Vous vous êtes mordu la queue.',
  'failed.heading': 'Le pilote s’est arrêté',
  'failed.body': 'Son calcul a échoué. Relancez-le pour réessayer.',
  'result.record': 'Nouveau record !',
  'result.points.one': '{{count}} point',
  'result.points.other': '{{count}} points',

  'action.play': 'Jouer',
  'action.again': 'Rejouer',
  'action.restart': 'Recommencer',
  'action.watch': 'Pilote auto',
  'action.steer': 'Diriger',
  'action.pause': 'Pause',
  'action.resume': 'Reprendre',
  'action.speed': 'Vitesse',
  'action.options': 'Options',
  'action.scores': 'Records',
  'action.replay': 'Revoir',
  'action.save': 'Enregistrer',
  'action.open': 'Ouvrir un film',
  'action.leave': 'Sortir',
  'action.step': 'Avancer',
  'action.back': 'Reculer',
  'action.route': 'Trajet',
  'action.cycle': 'Boucle',
  'action.pilots': 'Choix du pilote',
  'action.skipMove': 'Par pas',
  'action.skipApple': 'Par pomme',
  'action.skipGame': 'Début ou fin',
  'action.jump': 'Sauter',
  'action.scrub': 'Position dans le film',
  'action.change': 'Changer',
  'action.scroll': 'Défiler',

  'options.size': 'Pelouse',
  'options.edges': 'Bords',
  'options.daily': 'Pommes',
  'options.autopilot': 'Pilote auto',
  'options.overlays': 'Tracés',
  'options.room': 'Agrandissez la fenêtre ou réduisez la pelouse.',
  'options.note':
    'Les pommes du jour sont les mêmes pour tous. Les pilotes jouent toujours avec des haies. Une partie en cours garde sa pelouse.',
  'edges.walls': 'Haies',
  'edges.wrap': 'Ouverts',
  'apples.random': 'Au hasard',
  'apples.daily': 'Du jour',
  'autopilot.cycle': 'Boucle',
  'autopilot.shortcut': 'Raccourci',
  'autopilot.planner': 'Stratège',
  'rules.daily': '{{ms, datetime(dateStyle: medium)}}',

  'player.person': 'Votre partie',
  'player.cycle': 'Boucle fixe',
  'player.shortcut': 'Raccourcis',
  'player.planner': 'Stratège',
  'player.replay': 'Film',
  'status.paused': '{{name}} · Pause',
  'status.move': 'Pas {{steps, number}}',
  'status.moveOf': 'Pas {{steps, number}} sur {{length, number}}',
  'status.best': 'Record',
  'status.won': 'Pelouse couverte',
  'status.hit-wall': 'A heurté la haie',
  'status.hit-body': 'S’est mordu',

  'chart.title': 'Pas par pomme',
  'chart.summary': 'Dern. {{last, number}} · moy. {{mean, number(maximumFractionDigits: 1)}}',
  'chart.empty': 'Aucune pomme',

  'scores.people': 'Vos parties',
  'scores.autopilots': 'Parties automatiques',
  'scores.game': 'Partie',
  'scores.moves': 'Pas',
  'scores.number': '{{value, number}}',
  'scores.empty': 'Pas encore de record. Finissez une partie avec des points.',

  'replay.saved': '{{name}} enregistré dans le dossier courant.',
  'problem.not-a-replay':
    'Ce n’est pas un film Sprouthon complet. Choisissez un fichier enregistré par le jeu.',
  'problem.newer':
    'Ce film vient d’un Sprout Arcade plus récent. Faites la mise à jour pour le voir.',
  'problem.too-large':
    'Ce fichier est trop gros pour un film. La limite est de {{limit, number}} caractères.',
  'problem.too-wide':
    'La pelouse de ce film est trop grande. La limite est de {{limit}} cases de côté.',
  'problem.too-long':
    'Cette partie est trop longue pour un film. La limite est de {{limit, number}} pas.',
  'problem.bad-field': 'Ce film est abîmé : « {{field}} » est absent ou incorrect.',
  'problem.broken': 'Ce film est abîmé : il enfreint les règles au pas {{move, number}}.',

  'direction.0': 'Gauche',
  'direction.1': 'Haut',
  'direction.2': 'Droite',
  'direction.3': 'Bas',

  'scoreboard.score': 'Score',
  'scoreboard.red': 'Pommes rouges',
  'scoreboard.orange': 'Pommes orange',
  'scoreboard.yellow': 'Pommes jaunes',
  'scoreboard.worth.one': '{{count}} pt',
  'scoreboard.worth.other': '{{count}} pts',
  'speed.manual': 'Votre vitesse',
  'speed.automatic': 'Vitesse du pilote',
  'speed.replay': 'Vitesse du film',
  'speed.value.one': '{{count}} pas par seconde',
  'speed.value.other': '{{count}} pas par seconde',

  'board.label': 'Pelouse de {{cols}} cases sur {{rows}}. Longueur du serpent : {{length}}.',
  'say.manual': 'Score : {{score}}. La pomme est en colonne {{column}}, ligne {{row}}.',
  'say.automatic': 'Le pilote automatique joue.',
  'say.replay': 'Lecture du film.',
  'say.result': '{{heading}} – {{points}}. {{body}}',

  'help.goal':
    'Menez le serpent à la pomme avec les flèches. Chaque pomme ajoute un anneau de sa couleur. Couvrez la pelouse pour gagner.',
  'help.apples':
    'Une pomme rouge vaut 3 points. Après 15 pas, elle devient orange et en vaut 2 ; 15 pas plus tard, jaune, et en vaut 1.',
  'help.browser':
    'Sur un écran tactile, glissez le doigt pour tourner. Le cercle d’une pomme indique quand elle changera de couleur.',
  'help.danger': 'La partie est perdue si vous heurtez la haie ou votre propre corps.',
  'help.autopilot':
    'Aucun pilote ne perd. Boucle suit un circuit qui passe par toutes les cases, Raccourci en saute des parties, et Stratège en trace un par pomme.',
  'help.overlays':
    'Trajet montre le chemin vers la pomme. Boucle montre le circuit que le pilote gardera en mangeant : le suivre est toujours sans danger.',
  'help.scores':
    'Chaque pelouse, vitesse et mode a son record. Une partie compte pour la vitesse la plus lente que vous y avez utilisée.',
};
