import type { Translation } from '../catalogue.js';
import type { makerMessages } from '../en/maker.js';

export const sentences: Translation<typeof makerMessages> = {
  'page.undo': 'Deshacer',
  'page.drop': 'Suelta imágenes, una carpeta, una lista de palabras o un proyecto',
  'page.credit':
    'Dibujos incluidos: Fluent Emoji, de Microsoft (MIT). Palabras: Noto Sans (SIL Open Font Licence).',
  'page.licences': 'Licencias',

  'symbols.title': 'Elige los símbolos',
  'symbols.invite': 'Usa tus propias imágenes o palabras. Nunca salen de este dispositivo.',
  'symbols.own.one': 'Has añadido {{count, number}} símbolo. No sale de este dispositivo.',
  'symbols.own.other': 'Has añadido {{count, number}} símbolos. No salen de este dispositivo.',
  'symbols.pictures': 'Imágenes',
  'symbols.folder': 'Carpeta',
  'symbols.words': 'Palabras',
  'symbols.font': 'Fuente',
  'symbols.font.reset': 'Fuentes incluidas',
  'symbols.font.chosen':
    'Las palabras usan {{name}}. Si cierras esta página, vuelve a elegirla para las palabras nuevas.',
  'symbols.limits':
    'PNG, JPEG, SVG, GIF y otras imágenes, de hasta {{megabytes, number}} MB y {{megapixels, number}} megapíxeles cada una, y {{symbols, number}} en total. También puedes soltarlas en esta página.',
  'symbols.clear': 'Quitar los míos',
  'symbols.set': 'Dibujos incluidos',
  'symbols.fill': 'Completar la baraja',
  'symbols.fill.about': 'Los dibujos incluidos cubren los que faltan.',
  'symbols.pair': 'Emparejar imágenes y palabras',
  'symbols.pair.about': 'La mitad de las cartas de una imagen muestran su nombre.',
  'symbols.unused': 'En ninguna carta',

  'deck.title': 'Elige el tamaño de la baraja',
  'deck.per-card': 'Símbolos por carta',
  'deck.offer.size': '{{size, number}} por carta',
  'deck.offer.cards': '{{cards, number}} cartas',
  'deck.offer.full': 'Baraja completa',
  'deck.offer.lacking': '{{lacking, number}} más para {{full, number}}',
  'deck.lacking.one': 'Con un símbolo más tendrás la baraja completa de {{full, number}} cartas.',
  'deck.lacking.other':
    'Con {{count, number}} símbolos más tendrás la baraja completa de {{full, number}} cartas.',
  'deck.unused.one': 'Uno de tus símbolos no está en ninguna carta.',
  'deck.unused.other': '{{count, number}} de tus símbolos no están en ninguna carta.',
  'deck.too-few.one':
    'Falta un símbolo para formar una baraja. Añádelo, o completa con dibujos incluidos.',
  'deck.too-few.other':
    'Faltan {{count, number}} símbolos para formar una baraja. Añádelos, o completa con dibujos incluidos.',
  'deck.count': 'Número de cartas (de 2 a {{most, number}})',
  'deck.summary': '{{cards, number}} cartas de {{size, number}} símbolos',
  'deck.sheets.one': '{{perPage, number}} por página, en una hoja {{paper}}',
  'deck.sheets.other': '{{perPage, number}} por página, en {{count, number}} hojas {{paper}}',
  'deck.none': 'Aún no hay cartas',
  'deck.stopped': 'Las cartas no se han compuesto.',
  'deck.earlier': 'Estas cartas son anteriores a tus últimos cambios.',
  'deck.go-back': 'Volver a estas cartas',
  'deck.lay-out': 'Componer las cartas',

  'setting.title': 'Ajusta las cartas y el papel',
  'setting.shape': 'Forma',
  'setting.round': 'Redonda',
  'setting.square': 'Cuadrada',
  'setting.paper': 'Papel',
  'setting.a4': 'A4',
  'setting.letter': 'Carta',
  'setting.sizeMm': 'Tamaño de carta (mm)',
  'setting.smallestMm': 'Símbolo más pequeño (mm)',
  'setting.bleedMm': 'Sangrado (mm)',
  'setting.background': 'Color de las cartas',
  'setting.name': 'Título de la baraja',
  'setting.backs': 'Reversos',
  'setting.backs.about': 'Para imprimir a doble cara, girando por el borde largo.',
  'setting.cutLines': 'Líneas de corte',
  'setting.cutLines.about': 'Una línea fina alrededor de cada carta.',
  'setting.guide': 'Hoja de reglas',
  'setting.guide.about': 'Con una leyenda de los símbolos y una regla para comprobar la escala.',
  'setting.range': 'Escribe un número de {{least, number}} a {{most, number}}.',

  'preview.title': 'Vista previa',
  'preview.cards': 'Cartas',
  'preview.symbols': 'Símbolos',
  'preview.cards.hint': 'Elige una carta para reordenarla.',
  'preview.symbols.hint': 'Elige un símbolo para cambiarlo, renombrarlo o quitarlo.',
  'preview.reshuffle': 'Reordenar todas',
  'card.title': 'Carta {{number, number}}',
  'card.label': 'Carta {{number, number}}: {{names}}',
  'card.reshuffle': 'Reordenar esta carta',
  'card.swap': 'Cambiar un símbolo',

  'symbol.name': 'Nombre',
  'symbol.word': 'Palabra',
  'symbol.rename': 'Modificar',
  'symbol.pair': 'Emparejar con su palabra',
  'symbol.pair.about': 'Muestra su nombre en la mitad de sus cartas.',
  'symbol.for-picture': 'Cambiar por una imagen tuya',
  'symbol.for-word': 'Cambiar por una palabra',
  'symbol.swap': 'Cambiar',
  'symbol.for-built-in': 'Cambiar por un dibujo incluido',
  'symbol.remove': 'Quitar',

  'job.pictures': 'Leyendo las imágenes…',
  'job.words': 'Preparando las palabras…',
  'job.layout': 'Componiendo las cartas…',
  'job.open': 'Abriendo…',
  'job.export': 'Creando el archivo…',
  'job.progress': '{{done, number}} de {{total, number}}',
  'job.cancel': 'Cancelar',

  'notice.title': 'Para revisar',
  'notice.dismiss': 'Descartar',
  'notice.file': '{{name}}: {{problem}}',
  'notice.no-pictures': 'Entre esos archivos no había ninguna imagen.',
  'notice.caught-up': 'La baraja se cambió en otra pestaña. Esta es su última versión.',
  'notice.outdated':
    'La baraja se cambió en otra pestaña, así que tu último cambio aquí no se aplicó. Esta es su última versión.',
  'notice.replaced':
    'Este proyecto reemplazó a tu baraja. «Deshacer» la recupera mientras no salgas de esta página.',
  'notice.failed':
    'No se pudo terminar. Tu trabajo está intacto: revisa la conexión y vuelve a intentarlo.',

  'export.pdf': 'Descargar PDF',
  'export.more': 'Más',
  'export.title': 'Archivos y formatos',
  'export.play': 'Jugar',
  'export.play.label': 'Jugar con esta baraja en pantalla',
  'export.saved': 'Se guardó {{name}}.',
  'export.saved-pdf': 'Guardado. Imprímelo al 100 % o en «Tamaño real».',
  'export.project.title': 'El proyecto',
  'export.project.about':
    'Un solo archivo contiene todas las imágenes y su posición. Ábrelo aquí, o imprime las mismas cartas con «arcade dobble print --project».',
  'export.project': 'Guardar proyecto',
  'export.open': 'Abrir proyecto',
  'export.pictures.title': 'Una imagen de cada carta, en un zip',
  'export.svg': 'SVG',
  'export.png': 'PNG',
  'export.lists.title': 'Los nombres de cada carta',
  'export.csv': 'CSV',
  'export.json': 'JSON',

  'words.title': 'Añadir palabras',
  'words.label': 'Palabras o frases, una por línea',
  'words.about':
    'Escríbelas o pégalas. Si una palabra es el nombre de una de tus imágenes, se empareja con ella.',
  'words.add.one': 'Añadir una palabra',
  'words.add.other': 'Añadir {{count, number}} palabras',
  'words.none': 'Añadir las palabras',

  'mend.title': 'Reparar una baraja',
  'mend.about':
    '¿Perdiste cartas? Anota las que tienes y se calcularán las demás. Las cajas de las tiendas traen 55 de las 57.',
  'mend.label': 'Una carta por línea, con comas entre sus símbolos',
  'mend.start': 'Buscar las cartas que faltan',
  'mend.stop': 'Detener la búsqueda',
  'mend.save': 'Guardarlas como CSV',
  'mend.rebuilt.one': 'Faltaba una carta de las {{total, number}}.',
  'mend.rebuilt.other': 'Faltaban {{count, number}} cartas de las {{total, number}}.',
  'mend.whole': 'No falta nada: están las {{total, number}} cartas.',
  'mend.invalid':
    'Estas cartas no forman una baraja válida. Busca un símbolo mal escrito u omitido.',
  'mend.suspect':
    'Estas cartas no forman una baraja válida. Busca un símbolo mal escrito u omitido en esta carta, que aparece en todos los errores: {{symbols}}.',
  'mend.uneven':
    'Todas las cartas deben tener el mismo número de símbolos, y la mayoría tiene {{usual}}.',
  'mend.size': 'Solo se puede reparar una baraja de 2 a {{limit}} símbolos por carta.',
  'mend.no-complete-deck':
    'Estas cartas son válidas, pero ninguna baraja completa las contiene todas.',
  'mend.lost-symbols.one':
    'Estas cartas no bastan para dar la respuesta: un símbolo no está en ninguna. Añade más cartas.',
  'mend.lost-symbols.other':
    'Estas cartas no bastan para dar la respuesta: {{count, number}} símbolos no están en ninguna. Añade más cartas.',
  'mend.ambiguous':
    'Estas cartas no bastan para dar la respuesta: más de una baraja completa las contiene. Añade más cartas.',
  'mend.undecided':
    'Hay muy pocas cartas para que la búsqueda dé con la respuesta. Añade más cartas.',

  'fault.symbol': '«{{symbol}}»',
  'fault.comma': ', ',
  'fault.and-more': '{{list}} y {{more}} más',
  'fault.no-cards': 'No hay cartas.',
  'fault.line.repeated-symbol': 'La línea {{first}} repite {{symbols}}.',
  'fault.card.repeated-symbol': 'La carta {{first}} repite {{symbols}}.',
  'fault.line.no-match':
    'Las líneas {{first}} y {{second}} no comparten ningún símbolo: {{firstSymbols}} frente a {{secondSymbols}}.',
  'fault.card.no-match':
    'Las cartas {{first}} y {{second}} no comparten ningún símbolo: {{firstSymbols}} frente a {{secondSymbols}}.',
  'fault.line.many-matches':
    'Las líneas {{first}} y {{second}} comparten {{size}} símbolos: {{symbols}}.',
  'fault.card.many-matches':
    'Las cartas {{first}} y {{second}} comparten {{size}} símbolos: {{symbols}}.',
  'fault.line.uneven': 'La línea {{first}} tiene {{size}}: {{symbols}}.',
  'fault.card.uneven': 'La carta {{first}} tiene {{size}}: {{symbols}}.',
};
