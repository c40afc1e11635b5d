import type { Translation } from '../catalogue.js';
import type { listMessages } from '../en/lists.js';

export const sentences: Translation<typeof listMessages> = {
  'too-large': 'Supera el límite de {{limit, number}} MB.',
  'too-many-lines': 'Supera el límite de {{limit, number}} líneas.',
  'too-many-cells': 'Supera el límite de {{limit, number}} celdas.',
  'too-many-cards': 'Tiene {{found, number}} cartas, y el límite es {{limit, number}}.',
  'too-long':
    'La línea {{line}} tiene una entrada que supera el límite de {{limit}} caracteres. Separa las entradas con comas o saltos de línea.',

  'not-utf8':
    'No es texto UTF-8. Guárdalo de nuevo como «CSV UTF-8» en una hoja de cálculo, o con la codificación UTF-8 en un editor de texto.',
  'control-code':
    'La línea {{line}} contiene el código de control {{character}}. Quítalo, o guarda de nuevo el archivo como texto UTF-8 sin formato.',
  empty: 'No tiene entradas.',
  'bad-quotes':
    'La línea {{line}} tiene una entrada que abre comillas y no las cierra. Escríbela como "una ""entrada"" así".',
  'bad-json':
    'Empieza como JSON, pero no es JSON válido ({{reason}}). Si es texto sin formato, pon su primera entrada entre comillas.',
  'json-shape': 'Su JSON debe ser una lista, o un objeto que contenga una sola lista.',
  'json-item':
    'El elemento {{item}}, en la línea {{line}}, debe ser un texto, un número o una lista de ellos.',

  'maybe-header':
    'La línea {{line}}, «{{text}}», puede ser un título o encabezado, o puede contener datos. Pon {{headerRows}} en {{rows}} para omitirla, o en 0 para conservarla.',
  'maybe-labels':
    'La primera columna cuenta desde «{{text}}», así que puede numerar las cartas o contener símbolos. Pon {{labelColumns}} en 1 para omitirla, o en 0 para conservarla.',
  'maybe-names':
    'La primera columna, desde «{{text}}», no tiene nada en común con las demás, así que puede nombrar las cartas o contener símbolos. Pon {{labelColumns}} en 1 para omitirla, o en 0 para conservarla.',
  'maybe-notes':
    'Las cartas se emparejan sin el final de sus filas, como «{{text}}» en la línea {{line}}, así que pueden ser notas o símbolos. Pon {{noteColumns}} en {{columns}} para omitirlo, o en 0 para conservarlo.',
  'maybe-spaces':
    'Los espacios de la línea {{line}} pueden separar entradas o formar parte de ellas. Separa las entradas con comas, o pon {{separator}} en espacio (space).',
  'many-columns':
    'Tiene varias filas, y la línea {{line}} tiene varias celdas. Pon en {{column}} el número de la columna que quieres leer, o todas (all); o pon {{separator}} en ninguno (none) si cada línea es una entrada.',
  'empty-column': 'La columna {{number}} no tiene entradas.',
  'no-separator':
    'Ninguna carta tiene más de un símbolo. Escribe una carta por línea, con comas entre sus símbolos.',
  repeated:
    '«{{text}}» está en la línea {{first}} y otra vez en la línea {{line}}. Quita uno de los dos.',
  'repeated-in-line': '«{{text}}» está dos veces en la línea {{line}}. Quita uno de los dos.',

  'kept-first':
    'Se leyó la línea {{line}}, «{{text}}», como una entrada. Si es un título, pon {{headerRows}} en 1.',
  'kept-notes':
    'Se leyó «{{text}}», en la línea {{line}}, como un símbolo, aunque las cartas se emparejan sin su columna. Si contiene notas, pon {{noteColumns}} en {{columns}}.',
  'skipped-header':
    'Se omitió la línea {{line}}, «{{text}}», por ser un título o encabezado. Pon {{headerRows}} en 0 para conservarla.',
  'skipped-labels':
    'Se omitió la primera columna, que numera o nombra las cartas. Pon {{labelColumns}} en 0 para conservarla.',
  'skipped-columns':
    'Solo se leyó hasta la columna {{number}}, la última con encabezado de símbolos.',
  'chose-column':
    'Solo se leyó la columna {{number}}. Cambia {{column}} para leer otra, o todas (all).',
  'look-alike':
    '«{{text}}», en la línea {{line}}, solo difiere de «{{other}}» en las mayúsculas. Cuentan como dos símbolos.',
  'merged-case':
    'Se leyó «{{text}}», en la línea {{line}}, como «{{other}}», y lo mismo con los demás símbolos que solo difieren en las mayúsculas.',
};
