import type { Translation } from '../catalogue.js';
import type { teacherMessages } from '../en/teacher.js';

export const sentences: Translation<typeof teacherMessages> = {
  'date.day': '{{ms, datetime(dateStyle: medium)}}',
  'date.time': '{{ms, datetime(dateStyle: medium; timeStyle: short)}}',
  'delete.named': 'Eliminar «{{title}}»',
  'delete.cancel': 'Conservar',
  'delete.confirm': 'Eliminar para siempre',

  'overview.back': 'Tus listas y resultados',
  'overview.lists': 'Tus listas',
  'overview.new': 'Nueva lista',
  'overview.search': 'Buscar un título o una palabra',
  'overview.noLists': 'No hay listas que mostrar.',
  'overview.results': 'Lecciones y tareas',
  'overview.noResults':
    'Abre una lista y empiézala en clase, o mándala como tarea. Sus resultados estarán aquí.',
  'overview.kept':
    'Solo este navegador guarda tus listas y el acceso a tus resultados, y puede borrarlos. Una copia de seguridad contiene ambos: que no llegue a los alumnos.',
  'overview.backup': 'Guardar copia o importar',

  'list.region': 'Tu lista',
  'list.untitled': 'Lista sin título',
  'list.title': 'Título',
  'list.title.example': 'Semana 3',
  'list.words': 'Una palabra por línea. Tras una coma puede ir una pista o traducción.',
  'list.words.example': 'también, además\nhuevo, lo pone la gallina\nentonces',
  'list.about': 'Pega o escribe hasta {{limit}} palabras y elige qué hacer con ellas.',
  'list.count.one': '{{count}} palabra, {{clues}} con pista.',
  'list.count.other': '{{count}} palabras, {{clues}} con pista.',
  'list.repeats': 'Una repetida, como «{{word}}», cuenta una vez.',
  'list.sides': 'A es la palabra y B, su pista.',
  'list.swap': 'Intercambiar',
  'list.size.one': '{{count}} palabra',
  'list.size.other': '{{count}} palabras',
  'list.unfinished': 'Sin terminar',
  'list.copy': 'Duplicar «{{title}}»',
  'list.copied': '{{title}} (copia)',
  'list.delete.warning':
    'La lista se eliminará de este dispositivo. Las lecciones y tareas hechas con ella continúan.',
  'list.more': 'Más ajustes',

  'problem.no-words': 'La lista no tiene palabras.',
  'problem.many-words':
    'La lista tiene {{found, number}} palabras y el límite es {{limit}}. Divídela en varias.',
  'problem.long-title': 'El título supera el límite de {{limit}} caracteres.',
  'problem.long-word':
    'La palabra de la línea {{line}} supera el límite de {{limit}} caracteres. Pon una coma antes de su pista.',
  'problem.long-clue': 'La pista de la línea {{line}} supera el límite de {{limit}} caracteres.',
  'problem.blank-word': 'La línea {{line}} no tiene palabra. Añade una o quita la línea.',
  'problem.few-pairs': 'Hacen falta al menos {{limit}} palabras con pista.',
  'problem.alike-pairs':
    'Demasiadas parejas comparten palabra o pista con «{{word}}». Añade otras distintas.',

  'spell.name': 'Escríbela',
  'spell.about':
    'Cada alumno escribe cada palabra a partir de su pista o de oído. Tú ves sus primeros intentos.',
  'spell.guessed.one':
    '{{count}} palabra no tiene pista, así que se adivina como en Sproutle. Para evaluar la ortografía, añade una pista o la lectura en voz alta.',
  'spell.guessed.other':
    '{{count}} palabras no tienen pista, así que se adivinan como en Sproutle. Para evaluar la ortografía, añade pistas o la lectura en voz alta.',
  'spell.unheard':
    'En un dispositivo sin voz para este idioma, una palabra sin pista se adivina como en Sproutle.',
  'spell.blanked': 'Si una pista contiene su palabra, los alumnos ven un hueco: «{{clue}}»',
  'voice.label': 'Leer las palabras en voz alta',
  'voice.about':
    'El dispositivo del alumno recibe cada palabra antes de escribirla, así que alguien empeñado podría verla.',
  'voice.language': 'Idioma de las palabras',
  'voice.try': 'Probar',
  'voice.none':
    'Este dispositivo no tiene voz propia para ese idioma. Los de los alumnos quizá sí.',
  'match.name': 'Emparéjalas',
  'match.about':
    'Cada alumno empareja a toda prisa cada palabra con su pista, en sus propias dos cartas.',
  'match.leftOut.one': 'Queda fuera {{count}} palabra sin pista.',
  'match.leftOut.other': 'Quedan fuera {{count}} palabras sin pista.',
  'play.inClass': 'Empezar en clase',
  'together.label': 'Empezar todos a la vez',
  'together.about': 'Quienes se han unido esperan a que pulses Empezar.',
  'accents.label': 'Aceptar palabras sin tilde',
  'accents.about': 'En Escríbela, «cafe» vale entonces por «café».',
  'print.name': 'Imprímela',
  'print.about': 'Convierte la lista en cartas de Pareja única para jugar en la mesa.',
  'print.open': 'Crear las cartas',

  'absent.title': 'Ningún servidor responde',
  'absent.body':
    'Las tareas y la impresión funcionan sin él. Para una lección en directo, ejecuta esto en la carpeta de Sprout Arcade de un portátil y abre la dirección que muestre:',
  'absent.command': 'npm run teach',
  'absent.retry': 'Reintentar',
  'absent.still': 'Sigue sin responder.',
  'key.title': 'Este servidor pide su clave',
  'key.body':
    'Para empezar una lección, abre la dirección del docente que mostró el servidor o pégala aquí. La tiene quien lo administra. Las tareas y la impresión no necesitan clave.',
  'key.label': 'La dirección del docente, o su clave',
  'key.use': 'Desbloquear',
  'locked.title': 'Esta página es del docente',
  'locked.body':
    'Se abre en el dispositivo que empezó la lección o con su enlace secreto completo. Si ese enlace te trajo aquí, está cortado o la lección se eliminó.',
  'away.title': 'El servidor no responde',
  'away.body':
    'Es él quien guarda los resultados de esta lección. Vuelve a iniciarlo y esta página continuará sola.',
  'gone.title': 'Eliminada o caducada',
  'gone.body': 'Este servidor ya no tiene la lección, ni sus nombres e intentos.',
  'gone.forget': 'Quitar «{{title}}» de esta página',

  'projector.name': 'Proyector',
  'projector.full': 'Pantalla completa',
  'join.title': 'Cómo unirse',
  'join.go': 'Entra en',
  'join.type': 'y escribe',
  'join.qr': 'Código QR del enlace para unirse',
  'join.link': 'Enlace para unirse',
  'join.loopback':
    'Solo este equipo puede unirse. Conéctalo a la red de los alumnos e inicia el servidor con «npm run teach».',
  'phase.waiting': 'A la espera',
  'phase.open': 'Abierta',
  'phase.closed': 'Cerrada',
  'class.pupils.one': '{{count}} alumno',
  'class.pupils.other': '{{count}} alumnos',
  'class.joined.one': '{{count}} se ha unido',
  'class.joined.other': '{{count}} se han unido',
  'class.finished.one': '{{count}} de {{total}} ha terminado',
  'class.finished.other': '{{count}} de {{total}} han terminado',
  'class.nobody': 'Los nombres aparecen aquí según se unen los alumnos.',
  'class.chip': '{{name}}: {{done}} de {{total}}',
  'class.progress': 'Progreso de la clase',
  'class.page': 'Quedarse en la página {{number}} de nombres',
  'class.start': 'Empezar',
  'class.close': 'Cerrar la lección',
  'class.reopen': 'Reabrir',
  'class.closed': 'Esta lección está cerrada',
  'class.lost':
    'Reconectando… Lo que ves puede no estar al día, pero no se pierde ninguna respuesta.',
  'names.hide': 'Ocultar nombres',
  'names.show': 'Mostrar nombres',
  'names.number': 'Alumno {{number}}',
  'pupil.hint': 'Elige un nombre para cambiarlo, quitar al alumno o ver su código personal.',
  'pupil.name': 'Nombre',
  'pupil.rename': 'Cambiar',
  'pupil.code.about':
    'Con su código personal, este alumno puede seguir en cualquier dispositivo. Quien lo vea puede ocupar su sitio.',
  'pupil.code.show': 'Mostrar el código personal',
  'pupil.remove': 'Quitar a este alumno',
  'pupil.remove.warning': 'Se eliminará a {{name}} de los resultados, con todos sus intentos.',

  'lesson.title': 'Ajustes de la lección',
  'lesson.closes': 'Se cierra el {{ms, datetime(dateStyle: medium; timeStyle: short)}}.',
  'lesson.closed': 'Está cerrada.',
  'lesson.expires':
    'Sus resultados se eliminan {{days}} días después del cierre, el {{ms, datetime(dateStyle: medium)}}.',
  'lesson.date': 'Fecha de cierre',
  'lesson.date.set': 'Aplicar',
  'lesson.date.reopen': 'Reabrir hasta entonces',
  'lesson.delete': 'Eliminar la lección',
  'lesson.delete.warning':
    'Los nombres e intentos de todos los alumnos se eliminarán del servidor de inmediato. Para conservar los resultados, imprímelos o descárgalos antes.',
  'secret.about':
    'El enlace secreto abre estos resultados y ajustes en otro dispositivo, a cualquiera que lo tenga. No lo proyectes.',
  'secret.show': 'Mostrar el enlace secreto',
  'secret.label': 'Enlace secreto',

  'results.name': 'Resultados',
  'standing.waiting': '{{code}} · A la espera. Se cierra el {{ms, datetime(dateStyle: medium)}}',
  'standing.open': '{{code}} · Abierta hasta el {{ms, datetime(dateStyle: medium)}}',
  'standing.closed': '{{code}} · Cerrada; se conserva hasta el {{ms, datetime(dateStyle: medium)}}',
  'standing.homework': 'Tarea, guardada en este dispositivo hasta que la elimines',
  'results.empty.title': 'Aún no se ha unido nadie',
  'results.empty.body': 'Proyecta el código y esta página se irá llenando con las respuestas.',
  'results.missed': 'Nueva lista con las falladas',
  'results.missed.title': '{{title}}: palabras falladas',
  'results.print': 'Imprimir',
  'results.csv': 'Descargar CSV',
  'results.selfReported': 'Autodeclarado',
  'results.selfReported.about':
    'Un resultado autodeclarado viene de un recibo, que un alumno empeñado podría falsificar.',
  'help.title': 'Quién necesita ayuda',
  'help.about': 'Falladas, de las intentadas',
  'help.none': 'Nadie ha fallado un tercio de sus palabras, y al menos dos.',
  'hardest.title': 'Palabras más difíciles',
  'hardest.about': 'Alumnos que la fallaron',
  'hardest.none': 'No se ha fallado ninguna palabra.',
  'slips.spell': 'Faltas más comunes',
  'slips.match': 'Parejas equivocadas',
  'slips.about': 'Alumnos que la cometieron',
  'slips.none': 'Ninguna por ahora.',
  'unfinished.title': 'Sin terminar',
  'unfinished.about': 'Hechas, antes de la segunda vuelta',
  'unfinished.none': 'Todos los que están han terminado.',
  'ranking.fraction': '{{part}} de {{total}}',
  'ranking.all': 'Mostrar todo ({{total}})',
  'ranking.fewer': 'Mostrar menos',
  'ranking.rest': 'Y {{total}} más.',
  'table.title': 'Alumnos y palabras',
  'table.key':
    '✓: bien a la primera. ✗: fallada, con el error. «luego ✓»: bien en la segunda vuelta.',
  'table.again': 'luego ✓',
  'table.order': 'Orden',
  'order.name': 'Por nombre',
  'order.missed': 'Más fallos',
  'table.right': 'Aciertos',
  'table.missed': 'Fallos',
  'table.attempts': 'Intentos',
  'table.finished': 'Terminado',
  'table.yes': 'Sí',
  'table.no': 'No',
  'table.guesses.one': '{{count}} intento',
  'table.guesses.other': '{{count}} intentos',

  'homework.name': 'Tarea',
  'homework.receipts.one': '{{count}} recibo',
  'homework.receipts.other': '{{count}} recibos',
  'homework.delete.warning':
    'Los nombres y resultados de la tarea se eliminarán de este dispositivo. Su enlace y su archivo seguirán funcionando.',
  'homework.none.title': 'Esta tarea no está en este dispositivo',
  'homework.none.body':
    'Esta es la página del docente. Los alumnos necesitan el enlace o el archivo de la tarea.',
  'handOut.title': 'Repartirla',
  'handOut.about':
    'Envía el enlace o el archivo. Ambos llevan la lista tal como está, con las respuestas, y acaban con un recibo que el alumno te manda.',
  'handOut.link': 'Enlace de la tarea',
  'handOut.long':
    'Algunas aplicaciones cortan un enlace tan largo. Pruébalo antes o envía el archivo.',
  'handOut.file': 'Descargar el archivo',
  'handOut.file.about':
    'Funciona sin red, en un navegador. Los iPhone y iPad solo muestran una vista previa, así que necesitan el enlace.',
  'handOut.file.failed':
    'No se pudo crear el archivo. Conéctate, recarga la página e inténtalo de nuevo.',
  'reach.server':
    'Este enlace solo funciona mientras este servidor esté encendido y al alcance de los alumnos. Para casa, envía el archivo o indica abajo la dirección de una copia pública.',
  'reach.computer':
    'Este enlace solo funciona en este equipo. Envía el archivo o indica abajo la dirección de una copia pública.',
  'address.title': 'La dirección que usan los enlaces',
  'address.about':
    'Sirve cualquier copia pública de Sprout Arcade, por ejemplo en GitHub Pages. Nunca recibe la lista ni ningún nombre. Déjalo vacío para usar la dirección habitual.',
  'address.label': 'Dirección de la portada de la copia',
  'address.save': 'Usarla',
  'address.bad': 'Eso no es una dirección web, como https://colegio.example/arcade/.',
  'receipts.collect': 'Recogerla',
  'receipts.later':
    'Cuando lleguen los recibos, pégalos aquí todos juntos. Esta tarea te espera en Lecciones y tareas.',
  'receipts.title': 'Pegar recibos',
  'receipts.label': 'Recibos',
  'receipts.about': 'Pega un chat entero o varios correos. Solo se guardan los recibos.',
  'receipts.add': 'Añadir a los resultados',
  'receipts.done': 'Ver los resultados',
  'receipts.none': 'No hay ningún recibo en este texto. Cada uno lleva «SPROUT1-» tras un nombre.',
  'receipts.added.one': 'Se añadió {{count}} recibo.',
  'receipts.added.other': 'Se añadieron {{count}} recibos.',
  'receipts.known.one': '{{count}} ya estaba.',
  'receipts.known.other': '{{count}} ya estaban.',
  'receipts.line': 'Línea {{line}}:',
  'finding.same-name':
    'añadido, aunque ese nombre ya tiene un recibo. Es un segundo intento o de otro alumno.',
  'finding.damaged': 'cortado o mal copiado. Pídelo de nuevo.',
  'finding.newer': 'de un Sprout Arcade más reciente. Actualiza este para leerlo.',
  'finding.other-list': 'de otra lista o actividad. Pégalo en los resultados de esa.',
  'finding.full': 'no añadido, porque el límite es de {{limit}} alumnos.',

  'refusal.version': 'Esta página y el servidor no se entienden. Recarga la página.',
  'refusal.too-fast': 'El servidor está ocupado. Inténtalo en un momento.',
  'refusal.unavailable':
    'El servidor no responde. Comprueba que está en marcha e inténtalo de nuevo.',
  'refusal.needs-key': 'El servidor no acepta esa clave.',
  'refusal.bad-date': 'Elige un día entre hoy y dentro de {{mostOpenDays}} días.',
  'refusal.server-full':
    'Este servidor ya tiene el máximo de lecciones. Elimina una antigua o avisa a quien lo administra.',
  'refusal.too-many-lessons':
    'Se han creado demasiadas lecciones desde esta red en la última hora. Inténtalo en unos minutos.',
  'refusal.no-pupil': 'Ese alumno ya no está.',
  'refusal.no-access': 'Estos resultados se han eliminado.',
  'refusal.bad-name': 'Un nombre tiene de 1 a {{nameLength}} caracteres.',
  'refusal.name-taken': 'Otro alumno tiene ese nombre.',
  'refusal.closed': 'La lección está cerrada. Reábrela primero.',
  'refusal.too-long':
    'Es demasiado de una vez. Pégalo en partes de menos de {{pileLength, number}} caracteres.',
};
