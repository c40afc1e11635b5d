import type { Translation } from '../catalogue.js';
import type { arcadeMessages } from '../en/arcade.js';

export const sentences: Translation<typeof arcadeMessages> = {
  'arcade.name': 'Sprout Arcade',
  'arcade.tagline': 'Cuatro juegos recién brotados. Elige un sobre.',
  'arcade.play': 'Jugar',
  'arcade.continue': 'Continuar',
  'arcade.loading': 'Cargando…',

  'wordle.name': 'Sproutle',
  'wordle.blurb': 'Encuentra la palabra oculta en seis intentos.',
  'snake.name': 'Sprouthon',
  'snake.blurb': 'Come las manzanas aún rojas. Llena el césped.',
  'byow.name': 'Crea tu mundo',
  'byow.blurb': 'Cultiva una mazmorra y baja por la última semilla.',
  'dobble.name': 'Pareja única',
  'dobble.blurb': 'Dos cartas, un dibujo en común. ¡Encuéntralo!',
  'maker.name': 'Creador de barajas',
  'maker.blurb': 'Imprime cartas de Pareja única con tus imágenes o palabras.',
  'lessons.name': 'Lecciones',
  'lessons.blurb': 'Pega una lista, juégala en clase y mira quién necesita ayuda.',
  'join.name': 'Unirse a una lección',
  'join.blurb': 'Escribe el código de la pizarra.',

  'bar.back': 'Todos los juegos',
  'bar.help': 'Cómo jugar',
  'bar.settings': 'Ajustes',
  'bar.keys': 'Teclas',
  'bar.close': 'Cerrar',

  'backup.title': 'Tus partidas y puntuaciones',
  'backup.about': 'Solo se guardan en este dispositivo. Caben todas en un archivo.',
  'backup.export': 'Exportar',
  'backup.import': 'Importar',
  'backup.imported': 'Se importó todo el contenido de {{name}}.',
  'backup.newer': '{{name}} es de un Sprout Arcade más reciente. Actualiza para importarlo.',
  'backup.unsaved':
    'El almacenamiento está lleno o bloqueado, y la importación no terminó. No se perdió nada.',
  'backup.damaged':
    '{{name}} no es una copia de seguridad de Sprout Arcade ni un archivo de estadísticas de Sproutle, o está dañado. No se cambió nada.',
  'backup.badGame':
    'En {{name}}, el campo «{{field}}» de la partida {{game}} falta o no es válido. No se cambió nada.',
  'backup.large': '{{name}} supera el límite de {{limit}} MB. No se cambió nada.',
  'backup.tooMuch':
    'En un archivo caben {{limit}} MB como máximo. Guarda el proyecto del creador de barajas, quita sus imágenes y exporta de nuevo.',
  'backup.risk':
    'Este navegador puede borrar tus partidas, como hace Safari tras siete días sin entrar. Exporta una copia, o instala Sprout Arcade e impórtala allí.',
  'backup.deckRisk':
    'Este navegador puede borrar tu baraja, como hace Safari tras siete días sin entrar. Guarda el proyecto para conservar una copia.',
  'backup.keep': 'Guardar una copia',
  'backup.dismiss': 'No volver a mostrar',

  'import.nothing': 'Nada nuevo: {{name}} no añade nada a lo que ya hay.',
  'import.games.one': 'Se añadió una partida.',
  'import.games.other': 'Se añadieron {{count}} partidas.',
  'import.added': 'Se añadió: {{items}}.',
  'import.merged': 'Se actualizó: {{items}}.',
  'import.apart': 'Se guardó junto a lo tuyo: {{items}}.',
  'import.earlierRuns': 'Busca en «Partidas anteriores» o en el historial, en Crea tu mundo.',
  'import.replaced': 'Se reemplazó o se borró: {{items}}.',
  'import.conflict': 'Este dispositivo conserva su propia versión: {{items}}.',
  'import.unreadable': 'Se apartó por estar dañado o ser demasiado reciente: {{items}}.',
  'import.prefer': 'Tomar del archivo: {{items}}',
  'import.replaceAll': 'Reemplazarlo todo…',
  'import.warning':
    'Al usar {{name}}, esto se reemplazaría o se borraría para siempre: {{items}}. Exporta antes para guardar una copia.',
  'import.cancel': 'Conservar lo mío',
  'import.confirm': 'Reemplazar',

  'item.results.one': '{{count}} resultado de Sproutle',
  'item.results.other': '{{count}} resultados de Sproutle',
  'item.boards.one': '{{count}} tablero de Sproutle',
  'item.boards.other': '{{count}} tableros de Sproutle',
  'item.reviews.one': '{{count}} análisis de Sproutle',
  'item.reviews.other': '{{count}} análisis de Sproutle',
  'item.scores': 'los récords de Sprouthon',
  'item.runs.one': '{{count}} partida de mazmorra',
  'item.runs.other': '{{count}} partidas de mazmorra',
  'item.guide': 'tu guía de campo',
  'item.portrait': 'el retrato de tu héroe',
  'item.match.one': '{{count}} partida de Pareja única',
  'item.match.other': '{{count}} partidas de Pareja única',
  'item.times.one': '{{count}} mejor tiempo',
  'item.times.other': '{{count}} mejores tiempos',
  'item.seats': 'los puestos en salas en línea',
  'item.deck': 'el trabajo del creador de barajas',
  'item.lists.one': '{{count}} lista de palabras',
  'item.lists.other': '{{count}} listas de palabras',
  'item.lessons.one': '{{count}} lección',
  'item.lessons.other': '{{count}} lecciones',
  'item.homework.one': '{{count}} tarea',
  'item.homework.other': '{{count}} tareas',
  'item.settings': 'los ajustes',
  'item.unknown.one': '{{count}} elemento más',
  'item.unknown.other': '{{count}} elementos más',
  'item.separator': ', ',

  'language.label': 'Idioma',
  'language.unavailable':
    '{{language}} aún no está en este dispositivo. Conéctate y recarga la página.',

  'key.Space': 'Espacio',
  'key.Enter': 'Intro',
  'key.Esc': 'Esc',

  'copy.action': 'Copiar',
  'copy.done': 'Copiado. Pégalo donde quieras.',
  'copy.select': 'Selecciona el texto y cópialo.',

  'theme.label': 'Tema',
  'theme.system': 'Sistema',
  'theme.light': 'Claro',
  'theme.dark': 'Oscuro',
  'sound.label': 'Sonido',
  'sound.on': 'Sí',
  'sound.off': 'No',

  'terminal.choose': 'Elegir',
  'terminal.quit': 'Salir',
  'terminal.back': 'Volver',
  'terminal.help': 'Ayuda',
  'terminal.anyKey': 'Pulsa cualquier tecla para volver.',
  'terminal.scroll': 'Pulsa ↑ o ↓ para desplazarte, u otra tecla para volver.',
  'terminal.small': 'Falta espacio',
  'terminal.size': 'Necesita {{needed}}, tiene {{actual}}',

  'error.missing.title': 'Aquí no crece nada',
  'error.missing.body': 'No hay ningún juego en esta dirección.',
  'error.failed.title': 'Algo salió mal',
  'error.failed.body': 'No se pudo mostrar esta página. Tus partidas guardadas están intactas.',
  'error.failed.retry': 'Reintentar',
  'error.old-browser':
    'Este navegador es demasiado antiguo para Sprout Arcade. Actualízalo, o usa Chrome o Edge {{chrome}}, Firefox {{firefox}}, Safari {{safari}} o una versión posterior.',

  'update.ready': 'Hay una nueva versión.',
  'update.action': 'Actualizar',

  'storage.damaged': 'Los datos guardados estaban dañados y se apartaron como «{{keptAs}}».',
  'storage.newer':
    'Los datos guardados son de un Sprout Arcade más reciente y se apartaron como «{{keptAs}}».',
  'storage.unreadable': 'No se pudieron leer los datos guardados. Aun así puedes jugar.',
  'storage.unsaved':
    'No se pudo guardar: el almacenamiento está lleno o bloqueado. Lo ya guardado está intacto.',
};
