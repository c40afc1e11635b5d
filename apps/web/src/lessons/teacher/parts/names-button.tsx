import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { useWording } from './use-wording.js';

interface NamesButtonProps {
  readonly isHidden: boolean;
  readonly onChange: (isHidden: boolean) => void;
}

/** Hides pupils' names from a screen that the class can see, or shows them again. */
export function NamesButton({ isHidden, onChange }: NamesButtonProps): ReactNode {
  const { t } = useWording();
  return (
    <Button actsOnce onClick={() => onChange(!isHidden)}>
      {isHidden ? <Eye /> : <EyeOff />}
      {t(isHidden ? 'names.show' : 'names.hide')}
    </Button>
  );
}
