import type { Translation } from '../catalogue.js';
import type { roomMessages } from '../en/room.js';

export const sentences: Translation<typeof roomMessages> = {
  'entrance.title': 'Jouer en ligne',
  'entrance.body': 'De deux à huit personnes, chacune sur son écran. Sans aucun compte.',
  'entrance.invited': 'Rejoindre le salon {{code}}',
  'entrance.return': 'Reprendre votre place dans le salon {{code}}',
  'entrance.nickname': 'Votre pseudo',
  'entrance.create': 'Créer un salon',
  'entrance.code': 'Ou entrez un code',
  'entrance.join': 'Rejoindre',
  'entrance.watch': 'Regarder',
  'entrance.elsewhere': 'Un autre salon',
  'entrance.local': 'Jouer sur cet appareil',

  'link.connecting': 'Connexion…',
  'link.lost': 'Reconnexion… Votre place est gardée.',
  'link.none.title': 'Aucun serveur ne répond',
  'link.none.body':
    'Les salons demandent un serveur Sprout Arcade. Pour en lancer un, tapez ceci sur un ordinateur :',
  'link.none.command': 'arcade serve --host',
  'link.none.then':
    'Ouvrez ensuite l’adresse affichée. S’il est seulement occupé ou s’il redémarre, cette page reprendra toute seule.',

  'lobby.code': 'Code du salon',
  'lobby.qr': 'Code QR du lien vers ce salon',
  'lobby.link': 'Lien vers ce salon',
  'lobby.loopback':
    'Ce lien ne marche que sur cet ordinateur. Pour les autres appareils, lancez « arcade serve --host » et ouvrez l’adresse affichée.',
  'lobby.game': 'La partie',
  'lobby.change': 'Changer de partie',
  'lobby.waitForHost': '{{name}} va lancer la partie.',
  'lobby.waitForPlayers': 'En attente d’autres joueurs.',
  'lobby.watch': 'Regarder plutôt',
  'lobby.play': 'Prendre place',
  'lobby.leave': 'Quitter le salon',

  'people.title': 'Salon {{code}}',
  'people.open': 'Qui est là',
  'people.player': 'Joueurs : {{count, number}} sur {{most, number}}',
  'people.watcher': 'Spectateurs : {{count, number}} sur {{most, number}}',
  'people.you': 'Vous',
  'people.host': 'Hôte',
  'people.away': 'Hors ligne',
  'people.remove': 'Exclure {{name}}',
  'people.lock': 'Verrouiller le salon',
  'people.lockAbout': 'Plus personne ne peut entrer. Exclure quelqu’un verrouille le salon.',
  'people.stop': 'Arrêter cette partie',

  'game.countdown': 'Préparez-vous !',
  'game.watching': 'Vous regardez la partie.',
  'game.next': 'Vous regardez, et jouerez la prochaine partie.',
  'game.rematch': 'Revanche',
  'game.lobby': 'Retour au salon',

  'settings.cards': 'Cartes',
  'settings.save': 'Enregistrer',
  'settings.tooSmall': 'Ce jeu est trop petit pour tant de joueurs.',
  'words.deck': 'Vos mots',
  'words.count.one': '{{count, number}} mot.',
  'words.count.other': '{{count, number}} mots.',
  'words.tooFew': 'Il faut plus de mots pour tant de joueurs.',
  'words.tooLong':
    '« {{text}} », ligne {{line, number}}, dépasse la limite de {{limit, number}} caractères.',
  'words.tooMany':
    'Un salon accepte une liste de {{limit, number}} lignes au plus. Raccourcissez celle-ci.',
  'pairs.deck': 'Vos paires',
  'pairs.label': 'Une paire par ligne, par exemple « chien, dog »',
  'pairs.count.one': '{{count, number}} paire.',
  'pairs.count.other': '{{count, number}} paires.',
  'sent.deck': 'Jeu actuel',
  'deck.none':
    'Ce navigateur n’a pas de jeu maison. Créez-en un dans l’atelier ; votre place est gardée dix minutes.',
  'deck.pictures':
    'Ce jeu contient des images importées, que ce serveur refuse. La personne qui le gère peut les autoriser avec --room-pictures.',
  'deck.uploads':
    'Vos images sont envoyées au serveur, dans la limite de {{limit, number}} Mo, puis supprimées avec le salon.',
  'deck.sending': 'Envoi du jeu…',
  'deck.tooLarge': 'Ce jeu dépasse la limite d’un salon. Utilisez moins d’images.',
  'deck.unreadable': 'Une des images de ce jeu est illisible.',
  'deck.noSpace': 'Ce serveur n’a plus de place pour un autre jeu. Réessayez plus tard.',

  'say.lobby': 'Salon {{code}}. Sont là : {{names}}.',

  'refusal.bad-code': 'Un code de salon a six lettres et chiffres, sans voyelle.',
  'refusal.invalid': 'Le serveur n’a pas compris.',
  'refusal.version': 'Cette page et le serveur n’ont pas la même version. Rechargez la page.',
  'refusal.too-fast': 'Trop de choses à la fois. Ralentissez un peu.',
  'refusal.unavailable': 'Le serveur ne répond pas. Réessayez dans un instant.',
  'refusal.server-full': 'Ce serveur ne peut plus ouvrir de salon. Réessayez plus tard.',
  'refusal.too-many-rooms': 'Votre réseau a créé trop de salons en une heure. Réessayez plus tard.',
  'refusal.too-many-guesses': 'Votre réseau a essayé trop de mauvais codes. Attendez une minute.',
  'refusal.no-room': 'Aucun salon n’a ce code. Vérifiez-le, ou demandez si le salon a fermé.',
  'refusal.no-seat': 'Vous n’avez plus de place dans ce salon, ou il a fermé.',
  'refusal.removed': 'L’hôte vous a fait sortir du salon.',
  'refusal.locked': 'Ce salon est verrouillé. Demandez à son hôte de l’ouvrir.',
  'refusal.room-full': 'Ce salon est complet.',
  'refusal.bad-nickname': 'Choisissez un pseudo de 1 à {{nicknameLength, number}} caractères.',
  'refusal.nickname-taken': 'Ce pseudo est déjà pris dans ce salon. Choisissez-en un autre.',
  'refusal.not-host': 'Seul l’hôte peut le faire.',
  'refusal.not-now': 'Ce n’est pas possible pour l’instant.',
  'refusal.no-place':
    'Toutes ces places sont prises. Un salon accueille {{players, number}} joueurs et {{watchers, number}} spectateurs.',
  'refusal.too-few-players': 'Il faut au moins deux joueurs présents.',
  'refusal.too-few-cards': 'Il y a trop peu de cartes pour tant de joueurs. Changez de partie.',
};
