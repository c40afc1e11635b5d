import { spriteOf, type Portrait } from '@sprout-arcade/byow-art';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { FileButton } from '../../shell/file-button.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import styles from './files.module.css';
import { Sprite } from './pixels.js';
import { PORTRAIT_LIMITS, readPortrait } from './read-portrait.js';

/** Makes the player's own picture the avatar. It belongs in the settings dialog. */
export function PortraitPicker({ portrait }: { readonly portrait: Portrait }): ReactNode {
  const t = useMessages(byowMessages);
  const image = useStore(portrait);
  const [problem, setProblem] = useState('');

  async function choose(file: File): Promise<void> {
    const values = { name: file.name, ...PORTRAIT_LIMITS };
    const reading = await readPortrait(file);
    if (typeof reading === 'string') setProblem(t(`portrait.${reading}`, values));
    else setProblem(portrait.choose(reading) ? '' : t('portrait.blank', values));
  }

  return (
    <div className={styles.files}>
      <p>
        <Sprite image={image ?? spriteOf('avatar').image} />
        {t('portrait.about')}
      </p>
      <FileButton accept="image/*" onFiles={([file]) => void choose(file)}>
        {t('portrait.choose')}
      </FileButton>
      {image && <Button onClick={portrait.remove}>{t('portrait.remove')}</Button>}
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}
