import type { TranslationWithoutPlurals } from '../catalogue.js';
import type { listMessages } from '../en/lists.js';

export const sentences: TranslationWithoutPlurals<typeof listMessages> = {
  'too-large': '文件超过 {{limit, number}} MB 的上限。',
  'unzips-too-large': '此工作簿解压后超过 {{limit, number}} MB 的上限。请把列表复制到新的工作簿。',
  'too-many-lines': '内容超过 {{limit, number}} 行的上限。',
  'too-many-cells': '内容超过 {{limit, number}} 个单元格的上限。',
  'too-many-cards': '共有 {{found, number}} 张牌，上限为 {{limit, number}} 张。',
  'too-long': '第 {{line}} 行有条目超过 {{limit}} 个字符的上限。请用逗号或换行分隔条目。',

  garbled:
    '第 {{line}} 行有乱码。请另存为“CSV UTF-8”或 .xlsx，或将{{encoding}}设为文件所用的编码：简体中文版 Excel 常用 gbk。',
  'unknown-encoding':
    '“{{text}}”不是已知的编码。请将{{encoding}}设为 gbk、windows-1252 或 utf-16le 等。',
  'not-workbook':
    '这不是能打开的 .xlsx 工作簿：可能是 .xls、.ods、.docx 等其他格式，也可能已损坏或设有密码。请另存为 .xlsx 或“CSV UTF-8”。',
  'many-sheets': '有多个工作表。请将{{sheet}}设为其中之一：{{names}}。',
  'no-sheet': '工作表“{{text}}”不存在或没有内容。请将{{sheet}}设为其中之一：{{names}}。',
  'control-code':
    '第 {{line}} 行含有控制字符 {{character}}。请将其删除，或把文件另存为 UTF-8 纯文本。',
  empty: '没有任何条目。',
  'header-only':
    '没有任何条目，只有第 {{line}} 行的表头“{{text}}”。如果那是数据，请将{{headerRows}}设为 0。',
  document: '这是带格式的文档，如 RTF、PDF 或网页。请从中复制条目，或将其另存为纯文本。',
  'source-code': '从第 {{line}} 行看，这是源代码。请只复制条目，每行一个，或写成 JSON 数组。',
  'json-comment': '这是 JSON，但第 {{line}} 行有注释，而 JSON 不允许注释。请将其删除。',
  'outside-brackets': '第 {{line}} 行“{{text}}”不像前后的牌那样带括号。请加上括号，或将其删除。',
  'bad-quotes': '第 {{line}} 行有条目以引号开头，却没有以引号结尾。请写成 "像 ""这样"" 的条目"。',
  'bad-json':
    '开头像 JSON，但不是有效的 JSON（{{reason}}）。如果是纯文本，请给第一个条目加上英文引号。',
  'json-shape': 'JSON 必须是数组，或是只含一个数组的对象。',
  project: '这是卡牌工坊的项目，不是列表。请把它作为项目打开。',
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
  'maybe-pairs':
    '第 {{line}} 行的分号可能分隔词对（如“{{text}}”），也可能分隔完整的条目。将{{column}}设为 1 或 2 可读取词对的一侧，或将{{separator}}设为分号。',
  'maybe-continued':
    '第 {{line}} 行“{{text}}”没有分隔符，可能是上一行的延续，也可能自成一行。请将{{loneLines}}设为合并或保留。',
  'many-sides':
    '第 {{line}} 行有两个以上的单元格。请将{{pairColumns}}设为成对的两列，或给含分隔符的文字加上英文引号。',
  'one-side': '词对需要两列。请每行写一对，中间用逗号或制表符分隔，或将{{pairColumns}}设为两列。',
  'half-pair': '第 {{line}} 行“{{text}}”的第 {{number}} 列是空的。请补上，或删除该行。',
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
  'kept-lone':
    '第 {{line}} 行“{{text}}”已读作单独的一行。如果它是上一行的延续，请将{{loneLines}}设为合并。',
  'skipped-outside': '已跳过第 {{line}} 行“{{text}}”，它不像牌那样带括号。',
  'chose-columns': '只读取了第 {{numbers}} 列。设置{{pairColumns}}可读取其他列。',
  'look-alike': '第 {{line}} 行的“{{text}}”与“{{other}}”只有大小写不同，算作两个图案。',
  'merged-case':
    '已将第 {{line}} 行的“{{text}}”视为“{{other}}”，其他只有大小写不同的图案也同样处理。',

  'list.file': '读取文件',
  'list.reading': '正在使用 {{name}}。',
  'list.unreadable': '无法读取 {{name}}，请重新选择。',
  'list.type': '改为手动输入',
  'list.auto': '自动',
  'list.headerRows': '表头行数',
  'list.labelColumns': '标签列数',
  'list.noteColumns': '备注列数',
  'list.column': '列',
  'list.column.all': '全部',
  'list.separator': '分隔符',
  'list.control': '“{{label}}”',
  'list.pairColumns': '两列',
  'list.encoding': '编码',
  'list.sheet': '工作表',
  'list.choose': '请选择',
  'list.loneLines': '单独的行',
  'list.loneLines.join': '合并',
  'list.loneLines.keep': '保留',
  'separator.comma': '逗号',
  'separator.semicolon': '分号',
  'separator.tab': '制表符',
  'separator.bar': '竖线',
  'separator.space': '空格',
  'separator.none': '无',
  'separator.colon': '冒号',
  'table.title': '读取到的表格',
  'table.hint.list': '点选要用的列。如果某行是表头，请点选它的行号。',
  'table.hint.pairs': '点选要用的两列。如果某行是表头，请点选它的行号。',
  'table.hint.deck': '点选名称列或备注列可将其排除。如果某行是表头，请点选它的行号。',
  'table.column': '第 {{number}} 列',
  'table.line': '行',
  'table.header': '第 {{line}} 行是表头',
  'table.rest': '共 {{total, number}} 行。',
};
