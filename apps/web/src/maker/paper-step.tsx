import { LIMITS } from '@sprout-arcade/dobble-print/maker';
import type { Draft, Maker } from '@sprout-arcade/maker';
import type { ReactNode } from 'react';
import { Choice } from '../shell/choice.js';
import { Switch } from '../shell/switch.js';
import { SettingField } from './fields.js';
import fields from './fields.module.css';
import styles from './steps.module.css';
import { useWording } from './use-wording.js';

/** The cards' shape and size, and how they are printed. */
export function PaperStep({
  maker,
  draft,
}: {
  readonly maker: Maker;
  readonly draft: Draft;
}): ReactNode {
  const { t } = useWording();
  const { card, print } = draft;
  return (
    <section className={styles.step}>
      <h2>{t('setting.title')}</h2>
      <div className={fields.columns}>
        <Choice
          label={t('setting.shape')}
          options={['round', 'square'] as const}
          value={card.shape}
          nameOf={(shape) => t(`setting.${shape}`)}
          onChange={(shape) => maker.choose({ card: { ...card, shape } })}
        />
        <Choice
          label={t('setting.paper')}
          options={['a4', 'letter'] as const}
          value={print.paper}
          nameOf={(paper) => t(`setting.${paper}`)}
          onChange={(paper) => maker.setPaper({ paper })}
        />
        {(['sizeMm', 'smallestMm'] as const).map((name) => (
          <SettingField
            key={name}
            label={t(`setting.${name}`)}
            type="number"
            step="any"
            range={[name === 'sizeMm' ? LIMITS.minSizeMm : 0, LIMITS.maxSizeMm]}
            value={card[name]}
            onCommit={(text) => maker.choose({ card: { ...card, [name]: Number(text) } })}
          />
        ))}
        <SettingField
          label={t('setting.background')}
          type="color"
          value={print.background}
          onCommit={(background) => maker.setPaper({ background })}
        />
        <SettingField
          label={t('setting.bleedMm')}
          type="number"
          step="any"
          range={[0, LIMITS.bleedMm]}
          value={print.bleedMm}
          onCommit={(text) => maker.setPaper({ bleedMm: Number(text) })}
        />
      </div>
      <SettingField
        label={t('setting.name')}
        type="text"
        maxLength={LIMITS.wordLength}
        value={print.title}
        onCommit={(title) => maker.setPaper({ title })}
      />
      {(['cutLines', 'backs', 'guide'] as const).map((name) => (
        <Switch
          key={name}
          label={t(`setting.${name}`)}
          about={t(`setting.${name}.about`)}
          isOn={print[name]}
          onChange={(isOn) => maker.setPaper({ [name]: isOn })}
        />
      ))}
    </section>
  );
}
