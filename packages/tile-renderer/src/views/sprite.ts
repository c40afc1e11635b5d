import { WHITE } from '../colour.js';
import type { Cell } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import { pixelsOf } from '../tile.js';
import { dim } from './lighting.js';
import { plot, type Picture } from './picture.js';
import { CLEAR, texelAt } from './surface.js';

/** Where a standing tile goes in a picture: the middle of its feet, and its height, in pixels. */
export interface Stance {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** The share of its light that is lost with distance, from 0 to 256. */
  readonly loss?: number;
  /** Whether something nearer hides it in a column of the picture. */
  readonly isHidden?: (column: number) => boolean;
}

const GAUGE = { full: 0x7be05a, empty: 0xb3262e, left: 2, width: 12, row: -2 };
const SHADOW = { radiusX: 7, radiusY: 2.4, row: 15, kept: 0.62 };

function gaugeColour(gauge: number | undefined, u: number, v: number): number {
  const along = u - GAUGE.left;
  if (gauge === undefined || v !== GAUGE.row || along < 0 || along >= GAUGE.width) return CLEAR;
  return along < gauge * GAUGE.width ? GAUGE.full : GAUGE.empty;
}

function isInShadow(u: number, v: number): boolean {
  return ((u - 7.5) / SHADOW.radiusX) ** 2 + ((v - SHADOW.row) / SHADOW.radiusY) ** 2 < 1;
}

/** Paints a tile that stands on a ground, upright, with its shadow and gauge. */
export function paintSprite(picture: Picture, cell: Cell, owner: number, stance: Stance): void {
  const pixels = pixelsOf(cell.tile);
  if (!pixels) return;
  const { width, height, data } = picture;
  const scale = stance.size / IMAGE_SIZE;
  const left = Math.round(stance.x - stance.size / 2);
  const top = Math.round(stance.y - stance.size);
  const light = dim(cell.glow ?? cell.light ?? WHITE, stance.loss ?? 0);
  const firstRow = Math.max(0, Math.ceil(top + GAUGE.row * scale));
  const endRow = Math.min(height, top + (SHADOW.row + SHADOW.radiusY + 1) * scale);

  for (let x = Math.max(0, left); x < Math.min(width, left + stance.size); x++) {
    if (stance.isHidden?.(x)) continue;
    const u = Math.floor((x - left) / scale);
    for (let y = firstRow; y < endRow; y++) {
      const v = Math.floor((y - top) / scale);
      const pixel = y * width + x;
      const colour = v < 0 ? gaugeColour(cell.gauge, u, v) : texelAt(pixels, u, v);
      if (colour !== CLEAR) plot(picture, pixel, colour, v < 0 ? WHITE : light, owner);
      else if (isInShadow(u, v)) {
        for (let at = pixel * 4; at < pixel * 4 + 3; at++) data[at] = (data[at] ?? 0) * SHADOW.kept;
      }
    }
  }
}
