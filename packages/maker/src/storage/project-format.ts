import {
  PrintError,
  readProject,
  writeProject,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import type { Format } from '@sprout-arcade/play';

/** The project file as a stored format. Its versions are dobble-print's, which must stand alone. */
export const projectFormat: Format<Project> = {
  parse(text) {
    try {
      return { value: readProject(text) };
    } catch (error) {
      const isNewer = error instanceof PrintError && error.problem.code === 'project-newer';
      return { fault: isNewer ? 'newer' : 'damaged' };
    }
  },
  stringify: writeProject,
};
