import { WHITE } from '../colour.js';
import type { Cell } from '../frame.js';
import { IMAGE_SIZE } from '../image.js';
import { pixelsOf } from '../tile.js';
import { dim } from './lighting.js';
import { plot, type Raster } from './picture.js';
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
  if (v < SHADOW.row - SHADOW.radiusY) return false;
  return ((u - 7.5) / SHADOW.radiusX) ** 2 + ((v - SHADOW.row) / SHADOW.radiusY) ** 2 < 1;
}

/** Paints a tile that stands on a ground, upright, with its shadow and gauge. */
export function paintSprite(raster: Raster, cell: Cell, owner: number, stance: Stance): void {
  const pixels = pixelsOf(cell.tile);
  if (!pixels) return;
  const { width, height, data } = raster;
  const scale = stance.size / IMAGE_SIZE;
  const left = Math.round(stance.x - stance.size / 2);
  const top = Math.round(stance.y - stance.size);
  const light = dim(cell.glow ?? cell.light ?? WHITE, stance.loss ?? 0);
  const firstRow = Math.max(0, Math.ceil(top + GAUGE.row * scale));
  const endRow = Math.min(height, top + (SHADOW.row + SHADOW.radiusY + 1) * scale);

  const rows: number[] = [];
  for (let y = firstRow; y < endRow; y++) rows.push(Math.floor((y - top) / scale) | 0);

  for (let x = Math.max(0, left) | 0; x < Math.min(width, left + stance.size); x++) {
    if (stance.isHidden?.(x)) continue;
    const u = Math.floor((x - left) / scale) | 0;
    let pixel = (firstRow * width + x - width) | 0;
    for (const v of rows) {
      pixel += width;
      const colour =
        v >= 0 && v < IMAGE_SIZE
          ? texelAt(pixels, v * IMAGE_SIZE + u, CLEAR)
          : gaugeColour(cell.gauge, u, v);
      if (colour !== CLEAR) plot(raster, pixel, colour, v < 0 ? WHITE : light, owner);
      else if (isInShadow(u, v)) {
        for (let at = pixel * 4; at < pixel * 4 + 3; at++) data[at] = (data[at] ?? 0) * SHADOW.kept;
      }
    }
  }
}
