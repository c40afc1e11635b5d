import type { Translation } from '../catalogue.js';
import type { snakeMessages } from '../en/snake.js';

export const sentences: Translation<typeof snakeMessages> = {
  'title.heading': '¿Hay hambre?',
  'title.body': 'Come las manzanas aún rojas y crece hasta llenar el césped.',
  'paused.heading': 'En pausa',
  'paused.body': 'La manzana te esperará.',
  'won.heading': '¡Ganaste!',
  'won.body': 'Todo el césped, en {{steps, number}} pasos.',
  'hit-wall.heading': 'Fin del juego',
  'hit-wall.body': 'Chocaste con el seto.',
  'hit-body.heading': 'Fin del juego',
  'hit-body.body': 'Chocaste con tu cuerpo.',
  'failed.heading': 'El piloto se detuvo',
  'failed.body': 'Su planificador falló. Inícialo de nuevo para reintentar.',
  'result.record': '¡Nuevo récord!',
  'result.points.one': '{{count}} punto',
  'result.points.other': '{{count}} puntos',

  'action.play': 'Jugar',
  'action.again': 'Otra vez',
  'action.restart': 'Reiniciar',
  'action.watch': 'Piloto',
  'action.steer': 'Girar',
  'action.pause': 'Pausa',
  'action.resume': 'Seguir',
  'action.speed': 'Velocidad',
  'action.options': 'Opciones',
  'action.scores': 'Récords',
  'action.replay': 'Repetición',
  'action.save': 'Guardar repetición',
  'action.open': 'Abrir repetición',
  'action.leave': 'Salir',
  'action.step': 'Paso',
  'action.back': 'Paso atrás',
  'action.route': 'Ruta',
  'action.cycle': 'Ciclo',
  'action.pilots': 'Elegir piloto',
  'action.skipMove': 'Por paso',
  'action.skipApple': 'Por manzana',
  'action.skipGame': 'Inicio o final',
  'action.jump': 'Saltar',
  'action.scrub': 'Posición en la repetición',
  'action.change': 'Cambiar',
  'action.scroll': 'Desplazar',

  'options.size': 'Césped',
  'options.edges': 'Bordes',
  'options.daily': 'Manzanas',
  'options.autopilot': 'Piloto',
  'options.overlays': 'Guías',
  'options.room': 'Agranda la ventana o elige un césped menor.',
  'options.note':
    'Las manzanas del día salen igual para todos, todo el día. Los pilotos siempre juegan con setos. Una partida en curso conserva su césped.',
  'edges.walls': 'Setos',
  'edges.wrap': 'Sin bordes',
  'apples.random': 'Al azar',
  'apples.daily': 'Del día',
  'autopilot.cycle': 'Ciclo',
  'autopilot.shortcut': 'Atajo',
  'autopilot.planner': 'Planificador',
  'rules.daily': '{{ms, datetime(dateStyle: medium)}}',

  'player.person': 'Tu partida',
  'player.cycle': 'Ciclo fijo',
  'player.shortcut': 'Atajos',
  'player.planner': 'Planificador',
  'player.replay': 'Repetición',
  'status.paused': '{{name}} · En pausa',
  'status.move': 'Paso {{steps, number}}',
  'status.moveOf': 'Paso {{steps, number}} de {{length, number}}',
  'status.best': 'Récord',
  'status.won': 'Llenó el césped',
  'status.hit-wall': 'Chocó con el seto',
  'status.hit-body': 'Chocó con su cuerpo',

  'chart.title': 'Pasos por manzana',
  'chart.summary': 'Última {{last, number}} · media {{mean, number(maximumFractionDigits: 1)}}',
  'chart.empty': 'Aún sin manzanas',

  'scores.people': 'Tus partidas',
  'scores.autopilots': 'Partidas automáticas',
  'scores.game': 'Partida',
  'scores.moves': 'Pasos',
  'scores.number': '{{value, number}}',
  'scores.empty': 'Aún no hay récords. Termina una partida con puntos para lograr uno.',

  'replay.saved': 'Se guardó {{name}} en la carpeta actual.',
  'problem.not-a-replay':
    'No es una repetición completa de Sprouthon. Elige un archivo guardado por el juego.',
  'problem.newer': 'Esta repetición es de un Sprout Arcade más reciente. Actualiza para verla.',
  'problem.too-large':
    'Este archivo es demasiado grande para una repetición. El límite es de {{limit, number}} caracteres.',
  'problem.too-wide':
    'El césped de esta repetición es demasiado grande. El límite es de {{limit}} casillas por lado.',
  'problem.too-long':
    'Esta partida es demasiado larga para una repetición. El límite es de {{limit, number}} pasos.',
  'problem.bad-field': 'Esta repetición está dañada: «{{field}}» falta o es incorrecto.',
  'problem.broken': 'Esta repetición está dañada: incumple las reglas en el paso {{move, number}}.',

  'direction.0': 'Izquierda',
  'direction.1': 'Arriba',
  'direction.2': 'Derecha',
  'direction.3': 'Abajo',

  'scoreboard.score': 'Puntos',
  'scoreboard.red': 'Manzanas rojas',
  'scoreboard.orange': 'Manzanas naranjas',
  'scoreboard.yellow': 'Manzanas amarillas',
  'scoreboard.worth.one': '{{count}} pt',
  'scoreboard.worth.other': '{{count}} pts',
  'speed.manual': 'Tu velocidad',
  'speed.automatic': 'Velocidad del piloto',
  'speed.replay': 'Ritmo de repetición',
  'speed.value.one': '{{count}} paso por segundo',
  'speed.value.other': '{{count}} pasos por segundo',

  'board.label':
    'Un césped de {{cols}} por {{rows}} casillas. Longitud de la serpiente: {{length}}.',
  'say.manual': 'Puntos: {{score}}. La manzana está en la columna {{column}}, fila {{row}}.',
  'say.automatic': 'Está jugando el piloto automático.',
  'say.replay': 'Se está mostrando la repetición.',
  'say.result': '{{heading}} – {{points}}. {{body}}',

  'help.goal':
    'Guía la serpiente hasta la manzana con las flechas. Cada manzana añade un segmento de su color. Llena todo el césped para ganar.',
  'help.apples':
    'Una manzana roja vale 3 puntos. Tras 15 pasos se vuelve naranja y vale 2, y tras otros 15, amarilla y vale 1.',
  'help.browser':
    'En una pantalla táctil, desliza el dedo para girar. El anillo de la manzana indica cuánto falta para su próximo color.',
  'help.danger': 'La partida termina si chocas con el seto o con tu cuerpo.',
  'help.autopilot':
    'Ningún piloto automático pierde. Ciclo sigue un circuito por todas las casillas, Atajo se salta partes y Planificador traza uno nuevo para cada manzana.',
  'help.overlays':
    'Ruta muestra el camino a la manzana. Ciclo muestra el circuito que tendrá el piloto al comer: seguirlo siempre es seguro.',
  'help.scores':
    'Cada césped, velocidad y modo tiene su récord. Una partida cuenta para la velocidad más lenta a la que la jugaste.',
};
