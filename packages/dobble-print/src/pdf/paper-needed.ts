import type { Project } from '../deck/project.js';
import { keyGrid } from './key-grid.js';
import { paginate } from './pages.js';
import { spotsOnPage } from './sheet.js';

/**
 * The paper that a project's PDF takes, rules and all. With backs, a sheet is printed on both sides.
 * It throws if no card fits the paper.
 */
export function paperNeeded(project: Project): { cardsPerPage: number; sheets: number } {
  const { print } = project;
  const cardsPerPage = spotsOnPage(project).length;
  const guidePages = print.guide ? keyGrid(project).pages.length : 0;
  const guideSheets = Math.ceil(guidePages / (print.backs ? 2 : 1));
  return { cardsPerPage, sheets: paginate(project).length + guideSheets };
}
