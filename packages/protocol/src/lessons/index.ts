export { createCall, isTransient, type Call, type Send } from './api.js';
export { teacherPath } from './pages.js';
export {
  attemptRoute,
  commandRoute,
  createRoute,
  deleteRoute,
  hostRoute,
  joinRoute,
  playRoute,
  receiptsRoute,
  refusalSchema,
  resultsRoute,
  resumeRoute,
  SECURITY_SCHEMES,
} from './routes.js';
export {
  LESSONS_NAMESPACE,
  watchSchema,
  type LessonClientEvents,
  type LessonServerEvents,
  type Pass,
} from './socket.js';
