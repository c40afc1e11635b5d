import type { TranslationWithoutPlurals } from '../catalogue.js';
import type { printMessages } from '../en/print.js';

export const sentences: TranslationWithoutPlurals<typeof printMessages> = {
  'picture-unreadable': '这里无法把 {{name}} 读取为图片。请用照片应用打开，再另存为 PNG 或 JPEG。',
  'picture-bytes': '{{name}} 超过 {{limit, number}} MB 的上限，请另存一份较小的。',
  'picture-pixels':
    '{{name}} 有 {{width, number}} × {{height, number}} 像素，上限为 {{limit, number}} 百万像素，请另存一份较小的。',
  'picture-blank': '{{name}} 是空白的，印在牌上会看不见。',
  'picture-repeated': '{{name}} 和 {{other}} 是同一张图片。',
  'name-repeated': '{{name}} 与另一个图案重名，请重命名。',
  'too-many-symbols':
    '这样共有 {{found, number}} 个图案，上限为 {{limit, number}} 个，请少选一些。',

  'word-undrawable':
    '无法打印“{{word}}”，因为没有字体包含“{{character}}”。请提供包含它的字体文件。',
  'word-too-long': '“{{word}}”超过 {{limit}} 个字符的上限。',
  'word-blank': '“{{word}}”没有可打印的内容。',
  'word-repeated': '已经有“{{word}}”这个图案了。',
  'font-unavailable': '无法将 {{file}} 作为 TTF、OTF 或 WOFF 字体加载。',

  'bad-setting': '{{setting}} 的值不能是“{{value}}”。',
  'setting-range':
    '{{setting}} 必须在 {{least, number}} 到 {{most, number}} 毫米之间，不能是 {{value}}。',
  'bad-deck':
    '这些牌不成一副。每张需有 2 到 {{perCard}} 个图案，任意两张恰有一个相同，最多 {{cards}} 张。',
  'no-room':
    '第 {{card}} 张牌无法以看得清的大小放下所有图案，其中“{{name}}”最占地方。请加大牌面、减少每张的图案、缩短词语，或调低最小尺寸。',
  'card-exceeds-paper': '除去页边距后，这种纸放不下 {{size}} 毫米的牌，最大为 {{limit}} 毫米。',
  'name-left-out': '没有字体能显示“{{name}}”，因此未列入图案表。',

  'project-too-large': '文件超过项目 {{limit, number}} MB 的上限。',
  'not-a-project': '这不是卡牌工坊保存的项目，或者文件不完整。',
  'project-newer': '这是较新的第 {{version}} 版项目，请更新 Sprout Arcade 后再打开。',
  'project-damaged': '项目在 {{where}} 处损坏。',
  'picture-damaged': '项目中“{{name}}”的图片已损坏。',

  'warning.faint':
    '{{name}} 颜色太浅或线条太细，印在白色的牌上几乎看不见。请换一张深一些的图片，或改用有底色的牌。',
  'warning.html':
    '{{name}} 含有以 HTML 写成的文字，印在牌上时可能缺失。如果缺失，请把图片导出为 PNG。',
  'warning.heic':
    'iPhone 拍摄的 HEIC 照片需要先转换为 JPEG。在 Mac 上，用“预览”打开，选择“文件”、“导出”。在 Windows 上，用“照片”打开，选择“另存为”。以后拍照前，可在 iPhone 的“设置”、“相机”、“格式”中选择“兼容性最佳”。',

  'sheet.rules-heading': '玩法说明',
  'sheet.idea': '任意两张牌都恰好有一个相同的图案，只是大小和角度不同。抢先找到它，并大声说出来。',
  'sheet.pairs': '图片和它的名称算同一个图案。',
  'sheet.take':
    '抢牌：每人发一张，其余正面朝上叠在中间。说出你的牌和最上面那张的相同图案，就赢得那张牌，并改用它继续玩。中间的牌拿完时，牌最多的人获胜。',
  'sheet.shed':
    '出牌：一张牌正面朝上放在中间，其余发给大家。说出你最上面的牌和中间那张的相同图案，就把你的牌叠上去。最先出完的人获胜。',
  'sheet.key-heading': '图案表',
  'sheet.mixed': '一组配对的两边算同一个图案。',
  'sheet.packs.idea':
    '一叠牌是蓝边带圆点，另一叠是橙边带三角形。总是用一叠对另一叠：一张蓝牌和一张橙牌之间恰好有一组配对。抢先找到它，并把两边都说出来。',
  'sheet.packs.take':
    '两叠对决：两叠分别洗匀，正面朝下放好。各翻开最上面的一张，说出它们的配对就赢得这两张。牌翻完时，牌最多的人获胜。',
  'sheet.packs.shed':
    '出牌：把蓝牌发给大家，橙牌正面朝上叠在中间。说出你最上面的牌和中间那张的配对，就把两张都放到一边。最先出完的人获胜。',
  'sheet.packs.twins':
    '双胞胎：边上号码相同的两张牌，每个图案都能配对。遇到时要喊“双胞胎！”，并说出其中任意两组。',
  'sheet.answers-heading': '答案',
  'sheet.ruler': '这把尺子应长 100 毫米。如果不是，请按 100% 或“实际大小”重新打印。',
  'sheet.duplex': '请双面打印，沿长边翻转。',
};
