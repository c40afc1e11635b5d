import type { TranslationWithoutPlurals } from '../catalogue.js';
import type { listMessages } from '../en/lists.js';

export const sentences: TranslationWithoutPlurals<typeof listMessages> = {
  'too-large': '文件超过 {{limit, number}} MB 的上限。',
  'too-many-lines': '内容超过 {{limit, number}} 行的上限。',
  'too-many-cells': '内容超过 {{limit, number}} 个单元格的上限。',
  'too-many-cards': '共有 {{found, number}} 张牌，上限为 {{limit, number}} 张。',
  'too-long': '第 {{line}} 行有条目超过 {{limit}} 个字符的上限。请用逗号或换行分隔条目。',

  'not-utf8':
    '这不是 UTF-8 文本。请在电子表格中另存为“CSV UTF-8”，或在文本编辑器中以 UTF-8 编码保存。',
  'control-code':
    '第 {{line}} 行含有控制字符 {{character}}。请将其删除，或把文件另存为 UTF-8 纯文本。',
  empty: '没有任何条目。',
  'bad-quotes': '第 {{line}} 行有条目以引号开头，却没有以引号结尾。请写成 "像 ""这样"" 的条目"。',
  'bad-json':
    '开头像 JSON，但不是有效的 JSON（{{reason}}）。如果是纯文本，请给第一个条目加上英文引号。',
  'json-shape': 'JSON 必须是数组，或是只含一个数组的对象。',
  'json-item': '第 {{line}} 行的第 {{item}} 项必须是字符串、数字，或由它们组成的数组。',

  'maybe-header':
    '第 {{line}} 行“{{text}}”可能是标题或表头，也可能是数据。将{{headerRows}}设为 {{rows}} 可跳过，设为 0 则保留。',
  'maybe-labels':
    '第一列从“{{text}}”开始递增，可能是牌的编号，也可能是图案。将{{labelColumns}}设为 1 可跳过，设为 0 则保留。',
  'maybe-names':
    '第一列（从“{{text}}”开始）与其他列没有相同的内容，可能是牌的名称，也可能是图案。将{{labelColumns}}设为 1 可跳过，设为 0 则保留。',
  'maybe-notes':
    '不算每行末尾的内容（如第 {{line}} 行的“{{text}}”），这些牌也能配对，所以它可能是备注，也可能是图案。将{{noteColumns}}设为 {{columns}} 可跳过，设为 0 则保留。',
  'maybe-spaces':
    '第 {{line}} 行的空格可能用于分隔条目，也可能是条目的一部分。请用逗号分隔，或将{{separator}}设为空格。',
  'many-columns':
    '内容有多行，且第 {{line}} 行有多个单元格。请将{{column}}设为要读取的列号或全部；如果每行就是一个条目，请将{{separator}}设为无。',
  'empty-column': '第 {{number}} 列没有条目。',
  'no-separator': '每张牌都只有一个图案。请每行写一张牌，图案之间用逗号分隔。',
  repeated: '“{{text}}”在第 {{first}} 行和第 {{line}} 行重复出现，请删除其中一个。',
  'repeated-in-line': '“{{text}}”在第 {{line}} 行出现两次，请删除其中一个。',

  'kept-first': '已将第 {{line}} 行“{{text}}”作为条目。如果它是标题，请将{{headerRows}}设为 1。',
  'kept-notes':
    '已将第 {{line}} 行的“{{text}}”作为图案，但不算这一列，这些牌也能配对。如果那是备注，请将{{noteColumns}}设为 {{columns}}。',
  'skipped-header':
    '已将第 {{line}} 行“{{text}}”作为标题或表头跳过。将{{headerRows}}设为 0 即可保留。',
  'skipped-labels': '第一列是牌的编号或名称，已跳过。将{{labelColumns}}设为 0 即可保留。',
  'skipped-columns': '只读到第 {{number}} 列，这是最后一个标为图案的列。',
  'chose-column': '只读取了第 {{number}} 列。设置{{column}}可改读其他列或全部。',
  'look-alike': '第 {{line}} 行的“{{text}}”与“{{other}}”只有大小写不同，算作两个图案。',
  'merged-case':
    '已将第 {{line}} 行的“{{text}}”视为“{{other}}”，其他只有大小写不同的图案也同样处理。',
};
