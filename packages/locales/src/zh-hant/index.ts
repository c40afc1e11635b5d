import type { Loaders } from '../catalogue.js';

export const loaders: Loaders = {
  arcade: () => import('./arcade.js'),
  wordle: () => import('./wordle.js'),
  snake: () => import('./snake.js'),
  byow: () => import('./byow.js'),
  expedition: () => import('./expedition.js'),
  dobble: () => import('./dobble.js'),
  room: () => import('./room.js'),
  maker: () => import('./maker.js'),
  teacher: () => import('./teacher.js'),
  lists: () => import('./lists.js'),
  pupil: () => import('./pupil.js'),
  print: () => import('./print.js'),
  pictures: () => import('./pictures.js'),
};
