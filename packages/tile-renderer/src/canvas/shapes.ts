import { cssColour } from '../colour.js';
import type { Shape } from '../shape.js';

const TURN = 2 * Math.PI;

/** Draws a shape on a context whose unit is one cell. */
export function drawShape(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  shape: Shape,
): void {
  context.globalAlpha = shape.opacity ?? 1;
  context.fillStyle = context.strokeStyle = cssColour(shape.colour);
  context.lineCap = context.lineJoin = 'round';
  context.beginPath();
  if (shape.type === 'oval') {
    const { centre, radiusX, radiusY, rotation = 0 } = shape;
    context.ellipse(centre.x, centre.y, radiusX, radiusY, rotation * TURN, 0, TURN);
    context.fill();
    return;
  }
  if (shape.type === 'arc') {
    context.arc(
      shape.centre.x,
      shape.centre.y,
      shape.radius,
      -TURN / 4,
      (shape.sweep - 0.25) * TURN,
    );
  } else {
    for (const { x, y } of shape.points) context.lineTo(x, y);
  }
  context.lineWidth = shape.width;
  context.stroke();
}
