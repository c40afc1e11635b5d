import { byowMessages } from '@sprout-arcade/locales/byow';
import { LOOKS, ZOOMS } from '@sprout-arcade/play/byow';
import { VIEWS } from '@sprout-arcade/tile-renderer';
import type { ReactNode } from 'react';
import { Choice } from '../../shell/choice.js';
import { Switch } from '../../shell/switch.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import type { PageSession } from './page-session.js';
import { PortraitPicker } from './portrait-picker.js';
import { SaveFiles } from './save-files.js';

/** The game's own part of the settings dialog. */
export function Settings({ page }: { readonly page: PageSession }): ReactNode {
  const t = useMessages(byowMessages);
  const { modes, looks } = page;
  const { look, view, zoom, hasMinimap, hasMusic } = useStore(looks);
  return (
    <>
      <Choice
        label={t('look.label')}
        options={LOOKS}
        value={look}
        nameOf={(option) => t(`look.${option}`)}
        onChange={(option) => looks.change({ look: option })}
      />
      <Choice
        label={t('view.label')}
        options={VIEWS}
        value={view}
        nameOf={(option) => t(`view.${option}`)}
        onChange={(option) => looks.change({ view: option })}
      />
      <Choice
        label={t('zoom.label')}
        options={ZOOMS}
        value={zoom}
        nameOf={(option) => t(`zoom.${option}`)}
        onChange={(option) => looks.change({ zoom: option })}
      />
      <Switch
        label={t('looks.minimap')}
        about={t('setting.minimap')}
        isOn={hasMinimap}
        onChange={(isOn) => looks.change({ hasMinimap: isOn })}
      />
      <Switch
        label={t('setting.music')}
        about={t('setting.music-about')}
        isOn={hasMusic}
        onChange={(isOn) => looks.change({ hasMusic: isOn })}
      />
      <PortraitPicker portrait={page.portrait} />
      <SaveFiles modes={modes} />
    </>
  );
}
