// The usual words at the head of a file, in each language of the arcade.

const ENTRY = [
  'words?|symbols?|answers?|pictures?|images?|icons?|names?|items?|terms?|entry|entries|vocabulary',
  'mots?|symboles?|réponses?|noms?|prénoms?|vocabulaire',
  '單字|單詞|单词|詞語|词语|生字|生詞|生词|圖案|图案|符號|符号|答案|名稱|名称|姓名',
].join('|');

/** What a teacher's list is often called. */
const TOPIC = [
  'animals|pets|colou?rs|fruits|vegetables|shapes|numbers|countries|verbs|nouns|adjectives|spellings',
  '(?:les )?(?:animaux|couleurs|fruits|légumes|formes|nombres|verbes|adjectifs)',
  '動物|动物|顏色|颜色|水果|蔬菜|形狀|形状|數字|数字|國家|国家|動詞|动词|名詞|名词',
  '(?:week|unit|lesson|class|year|semaine|unité|leçon|classe) ?\\d.*|第.{1,3}(?:課|课|週|周|單元|单元)',
].join('|');

const ENTRY_HEADING = new RegExp(`^(?:${ENTRY})[ _#-]*\\d*:?$`, 'i');
const TOPIC_HEADING = new RegExp(`^(?:${TOPIC})$`, 'i');
const LABEL_HEADING =
  /^(?:(?:card[ _]?)?(?:#|no\.?|nr\.?|number|id|index)|cards?|cartes?|n°|numéro|牌|卡片|編號|编号|序號|序号)$/i;

/** Whether a cell is a usual heading for a column of entries: "Word", "Symbol 2". */
export function headsEntries(cell: string): boolean {
  return ENTRY_HEADING.test(cell);
}

/** Whether a cell is a usual name for a whole list: "Animals", "Week 3". */
export function namesTopic(cell: string): boolean {
  return TOPIC_HEADING.test(cell);
}

/** Whether a cell is a usual heading for a column that numbers the rows: "Card", "No.". */
export function headsLabels(cell: string): boolean {
  return LABEL_HEADING.test(cell);
}

/** Titles and headers are looked for in this many rows at the top of a file. */
export const MAX_HEADER_ROWS = 6;
