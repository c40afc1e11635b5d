import type { Translation } from '../catalogue.js';
import type { arcadeMessages } from '../en/arcade.js';

export const sentences: Translation<typeof arcadeMessages> = {
  'arcade.name': 'Sprout Arcade',
  'arcade.tagline': 'Quatre jeux tout frais. Choisissez un sachet.',
  'arcade.play': 'Jouer',
  'arcade.continue': 'Continuer',
  'arcade.loading': 'Chargement…',

  'wordle.name': 'Sproutle',
  'wordle.blurb': 'Trouvez le mot anglais en six essais.',
  'snake.name': 'Sprouthon',
  'snake.blurb': 'Croquez les pommes, couvrez la pelouse.',
  'byow.name': 'Créez votre monde',
  'byow.blurb': 'Semez un donjon, et descendez-y.',
  'dobble.name': 'Paire unique',
  'dobble.blurb': 'Deux cartes, une image en commun. Vite !',
  'maker.name': 'Atelier de cartes',
  'maker.blurb': 'Imprimez un jeu de Paire unique avec vos images ou vos mots.',

  'bar.back': 'Tous les jeux',
  'bar.help': 'Comment jouer',
  'bar.settings': 'Réglages',
  'bar.keys': 'Touches',
  'bar.close': 'Fermer',

  'backup.title': 'Vos parties et vos scores',
  'backup.about': 'Ils restent sur cet appareil. Un seul fichier les réunit tous.',
  'backup.export': 'Exporter',
  'backup.import': 'Importer',
  'backup.imported': 'Tout le contenu de {{name}} a été importé.',
  'backup.replaced.one': '{{count}} élément a été remplacé ; une copie en est conservée.',
  'backup.replaced.other': '{{count}} éléments ont été remplacés ; des copies en sont conservées.',
  'backup.damaged':
    '{{name}} n’est pas une sauvegarde Sprout Arcade, ou est abîmé. Rien n’a changé.',
  'backup.newer':
    '{{name}} vient d’un Sprout Arcade plus récent. Faites la mise à jour pour l’importer.',
  'backup.unsaved': 'Stockage plein ou bloqué : l’import n’a pas abouti. Rien n’est perdu.',

  'language.label': 'Langue',
  'language.unavailable':
    '{{language}} n’est pas encore sur cet appareil. Connectez-vous, puis rechargez la page.',

  'key.Space': 'Espace',
  'key.Enter': 'Entrée',
  'key.Esc': 'Échap',

  'copy.action': 'Copier',
  'copy.done': 'Copié. Collez-le où vous voulez.',
  'copy.select': 'Sélectionnez le texte, puis copiez-le.',

  'theme.label': 'Thème',
  'theme.system': 'Système',
  'theme.light': 'Clair',
  'theme.dark': 'Sombre',
  'sound.label': 'Son',
  'sound.on': 'Activé',
  'sound.off': 'Coupé',

  'terminal.choose': 'Choisir',
  'terminal.quit': 'Quitter',
  'terminal.back': 'Retour',
  'terminal.help': 'Aide',
  'terminal.anyKey': 'Appuyez sur une touche pour revenir.',
  'terminal.scroll': '↑ ou ↓ pour défiler, une autre touche pour revenir.',
  'terminal.small': 'Agrandissez, s’il vous plaît',
  'terminal.size': 'Il faut {{needed}}, il y a {{actual}}',

  'error.missing.title': 'Rien ne pousse ici',
  'error.missing.body': 'Il n’y a pas de jeu à cette adresse.',
  'error.failed.title': 'Un problème est survenu',
  'error.failed.body': 'Cette page n’a pas pu s’afficher. Vos parties sont intactes.',
  'error.failed.retry': 'Réessayer',
  'error.old-browser':
    'Ce navigateur est trop ancien pour Sprout Arcade. Mettez-le à jour, ou utilisez Chrome ou Edge {{chrome}}, Firefox {{firefox}}, Safari {{safari}} ou une version plus récente.',

  'update.ready': 'Une nouvelle version est prête.',
  'update.action': 'Mettre à jour',

  'storage.damaged': 'Des données abîmées ont été mises de côté sous le nom « {{keptAs}} ».',
  'storage.newer':
    'Des données d’un Sprout Arcade plus récent ont été mises de côté sous le nom « {{keptAs}} ».',
  'storage.unreadable': 'Impossible de lire vos données. Vous pouvez quand même jouer.',
  'storage.unsaved': 'Stockage plein ou bloqué : rien d’enregistré. Vos sauvegardes sont intactes.',
};
