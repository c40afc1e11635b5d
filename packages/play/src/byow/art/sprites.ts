import { createImage } from '@sprout-arcade/tile-renderer';

/** The avatar: a seedling in a red coat, holding a lantern. */
export const AVATAR = createImage(
  [
    '...kkk...kkk....',
    '..kllgk.klllk...',
    '..kgllgklllgk...',
    '...kkkkgkkkk....',
    '...kffffffk.....',
    '..kffffffffk....',
    '..kffkffkffk....',
    '..kffkffkffk.kk.',
    '..kfpffffpfkkook',
    '...kffffffk.kyyk',
    '..kkrrrrrrkkywyk',
    '.kfrrrrrrrrfywyk',
    '.kkrrrrrrrkkkyyk',
    '..kddddddddk.kk.',
    '...kook.kook....',
    '...kkkk.kkkk....',
  ],
  {
    k: 0x1b1420,
    l: 0x9be564,
    g: 0x4fa843,
    f: 0xffeccb,
    p: 0xf7a48b,
    r: 0xe5483a,
    d: 0xa62f2f,
    o: 0x7a4a28,
    y: 0xffd24a,
    w: 0xffffff,
  },
);

/** A seed, waiting to be gathered. */
export const SEED = createImage(
  [
    '.............w..',
    '.......kk...www.',
    '......kwyk...w..',
    '.....kwyyyk.....',
    '.....kwyyyk.....',
    '....kwyyyyok....',
    '....kwyyyyok....',
    '...kwwyyyyyok...',
    '...kwyyyoyyok...',
    '.w.kyyyyoyyok...',
    'wwwkyyyyoyook...',
    '.w.koyyoyyodk...',
    '....kooooodk....',
    '.....kddddk.....',
    '......kkkk......',
    '................',
  ],
  { k: 0x3a2410, w: 0xfffbe0, y: 0xffd84d, o: 0xf0a52e, d: 0xc2761c },
);
