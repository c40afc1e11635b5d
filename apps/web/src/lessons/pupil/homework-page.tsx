import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Homework } from '../homework/homework.js';

/** Where a homework link leads. */
export default function HomeworkPage(): ReactNode {
  return <Homework code={useLocation().hash.slice(1)} />;
}
