export type { LightSource } from '../light.js';
export type { Position, Size } from '../world.js';
export { generateFloor, type GeneratedFloor } from './floor.js';
export { lightMap, shortestPath, visibleFrom, type TileMap } from './tile-map.js';
