import type { TranslationWithoutPlurals } from '../catalogue.js';
import type { listMessages } from '../en/lists.js';

export const sentences: TranslationWithoutPlurals<typeof listMessages> = {
  'too-large': '檔案超過 {{limit, number}} MB 的上限。',
  'unzips-too-large':
    '此活頁簿解壓縮後超過 {{limit, number}} MB 的上限。請將清單複製到新的活頁簿。',
  'too-many-lines': '內容超過 {{limit, number}} 行的上限。',
  'too-many-cells': '內容超過 {{limit, number}} 個儲存格的上限。',
  'too-many-cards': '共有 {{found, number}} 張牌，上限是 {{limit, number}} 張。',
  'too-long': '第 {{line}} 行有項目超過 {{limit}} 個字元的上限。請用逗號或換行分隔項目。',

  garbled:
    '第 {{line}} 行有亂碼。請另存為「CSV UTF-8」或 .xlsx，或將{{encoding}}設為檔案所用的編碼：繁體中文版 Excel 常用 big5。',
  'unknown-encoding':
    '「{{text}}」不是已知的編碼。請將{{encoding}}設為 big5、windows-1252 或 utf-16le 等。',
  'not-workbook':
    '這不是能開啟的 .xlsx 活頁簿：可能是 .xls、.ods、.docx 等其他格式，也可能已損壞或設有密碼。請另存為 .xlsx 或「CSV UTF-8」。',
  'many-sheets': '有多個工作表。請將{{sheet}}設為其中之一：{{names}}。',
  'no-sheet': '工作表「{{text}}」不存在或沒有內容。請將{{sheet}}設為其中之一：{{names}}。',
  'control-code':
    '第 {{line}} 行含有控制字元 {{character}}。請刪除它，或將檔案另存為 UTF-8 純文字。',
  empty: '沒有任何項目。',
  'header-only':
    '沒有任何項目，只有第 {{line}} 行的標題「{{text}}」。如果那是資料，請將{{headerRows}}設為 0。',
  document: '這是有格式的文件，如 RTF、PDF 或網頁。請從中複製項目，或將它另存為純文字。',
  'source-code': '從第 {{line}} 行看，這是原始碼。請只複製項目，一行一個，或寫成 JSON 陣列。',
  'json-comment': '這是 JSON，但第 {{line}} 行有註解，而 JSON 不允許註解。請刪除它。',
  'outside-brackets': '第 {{line}} 行「{{text}}」不像前後的牌那樣有括號。請加上括號，或刪除它。',
  'bad-quotes': '第 {{line}} 行有項目以引號開頭，卻沒有以引號結尾。請寫成 "像 ""這樣"" 的項目"。',
  'bad-json':
    '開頭像 JSON，卻不是有效的 JSON（{{reason}}）。如果是純文字，請將第一個項目加上半形引號。',
  'json-shape': 'JSON 必須是陣列，或是只含一個陣列的物件。',
  project: '這是牌組工坊的專案，不是清單。請把它當作專案開啟。',
  'json-item': '第 {{line}} 行的第 {{item}} 項必須是字串、數字，或由它們組成的陣列。',

  'maybe-header':
    '第 {{line}} 行「{{text}}」可能是標題，也可能是資料。將{{headerRows}}設為 {{rows}} 可略過，設為 0 則保留。',
  'maybe-labels':
    '第一欄從「{{text}}」開始遞增，可能是牌的編號，也可能是圖案。將{{labelColumns}}設為 1 可略過，設為 0 則保留。',
  'maybe-names':
    '第一欄（從「{{text}}」開始）與其他欄沒有相同的內容，可能是牌的名稱，也可能是圖案。將{{labelColumns}}設為 1 可略過，設為 0 則保留。',
  'maybe-notes':
    '不算每行末尾的內容（如第 {{line}} 行的「{{text}}」），這些牌也能配對，所以它可能是備註，也可能是圖案。將{{noteColumns}}設為 {{columns}} 可略過，設為 0 則保留。',
  'maybe-spaces':
    '第 {{line}} 行的空格可能用來分隔項目，也可能是項目的一部分。請用逗號分隔，或將{{separator}}設為空格。',
  'many-columns':
    '內容有多行，且第 {{line}} 行有多個儲存格。請將{{column}}設為要讀取的欄號或全部；若每行就是一個項目，請將{{separator}}設為無。',
  'maybe-pairs':
    '第 {{line}} 行的分號可能分隔詞組（如「{{text}}」），也可能分隔完整的項目。將{{column}}設為 1 或 2 可讀取詞組的一側，或將{{separator}}設為分號。',
  'maybe-continued':
    '第 {{line}} 行「{{text}}」沒有分隔符號，可能是上一行的延續，也可能自成一行。請將{{loneLines}}設為合併或保留。',
  'many-sides':
    '第 {{line}} 行有兩個以上的儲存格。請將{{pairColumns}}設為成對的兩欄，或將含分隔符號的文字加上半形引號。',
  'one-side': '詞組需要兩欄。請一行寫一組，中間用逗號或定位字元分隔，或將{{pairColumns}}設為兩欄。',
  'half-pair': '第 {{line}} 行「{{text}}」的第 {{number}} 欄是空的。請補上，或刪除該行。',
  'empty-column': '第 {{number}} 欄沒有項目。',
  'no-separator': '每張牌都只有一個圖案。請一行寫一張牌，圖案之間用逗號分隔。',
  repeated: '「{{text}}」在第 {{first}} 行和第 {{line}} 行重複出現，請刪除其中一個。',
  'repeated-in-line': '「{{text}}」在第 {{line}} 行出現兩次，請刪除其中一個。',

  'kept-first': '已將第 {{line}} 行「{{text}}」當作項目。如果它是標題，請將{{headerRows}}設為 1。',
  'kept-notes':
    '已將第 {{line}} 行的「{{text}}」當作圖案，但不算這一欄，這些牌也能配對。如果那是備註，請將{{noteColumns}}設為 {{columns}}。',
  'skipped-header': '已將第 {{line}} 行「{{text}}」當作標題略過。將{{headerRows}}設為 0 即可保留。',
  'skipped-labels': '第一欄是牌的編號或名稱，已略過。將{{labelColumns}}設為 0 即可保留。',
  'skipped-columns': '只讀到第 {{number}} 欄，這是最後一個標為圖案的欄。',
  'chose-column': '只讀取了第 {{number}} 欄。設定{{column}}可改讀其他欄或全部。',
  'kept-lone':
    '第 {{line}} 行「{{text}}」已讀作單獨的一行。如果它是上一行的延續，請將{{loneLines}}設為合併。',
  'skipped-outside': '已略過第 {{line}} 行「{{text}}」，它不像牌那樣有括號。',
  'chose-columns': '只讀取了第 {{numbers}} 欄。設定{{pairColumns}}可讀取其他欄。',
  'look-alike': '第 {{line}} 行的「{{text}}」與「{{other}}」只有大小寫不同，算作兩個圖案。',
  'merged-case':
    '已將第 {{line}} 行的「{{text}}」視為「{{other}}」，其他只有大小寫不同的圖案也一樣。',

  'list.file': '讀取檔案',
  'list.reading': '正在使用 {{name}}。',
  'list.unreadable': '無法讀取 {{name}}，請重新選擇。',
  'list.type': '改用輸入的',
  'list.auto': '自動',
  'list.headerRows': '標題列數',
  'list.labelColumns': '標籤欄數',
  'list.noteColumns': '備註欄數',
  'list.column': '欄',
  'list.column.all': '全部',
  'list.separator': '分隔符號',
  'list.control': '「{{label}}」',
  'list.pairColumns': '兩欄',
  'list.encoding': '編碼',
  'list.sheet': '工作表',
  'list.choose': '請選擇',
  'list.loneLines': '單獨的行',
  'list.loneLines.join': '合併',
  'list.loneLines.keep': '保留',
  'separator.comma': '逗號',
  'separator.semicolon': '分號',
  'separator.tab': '定位字元',
  'separator.bar': '直線',
  'separator.space': '空格',
  'separator.none': '無',
  'separator.colon': '冒號',
  'table.title': '讀取到的表格',
  'table.hint.list': '點選要用的欄。如果某行是標題，請點選它的行號。',
  'table.hint.pairs': '點選要用的兩欄。如果某行是標題，請點選它的行號。',
  'table.hint.deck': '點選名稱欄或備註欄可將它排除。如果某行是標題，請點選它的行號。',
  'table.column': '第 {{number}} 欄',
  'table.line': '行',
  'table.header': '第 {{line}} 行是標題',
  'table.rest': '共 {{total, number}} 行。',
};
