import { PICTURE_SET_IDS, type PictureSetId } from '@sprout-arcade/dobble-print';
import { languageName, LANGUAGES } from '@sprout-arcade/locales';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  numberBonds,
  pictureNames,
  READY_LIMITS,
  timesTables,
  type NumberRange,
  type PictureSide,
  type Row,
} from '@sprout-arcade/maker';
import { useEffect, useState, type ReactNode } from 'react';
import { SelectField } from '../lists/select-field.js';
import { useDraft } from '../shell/use-draft.js';
import { useMessages } from '../shell/use-messages.js';
import { AddRows } from './add-rows.js';
import fields from './fields.module.css';
import { useWording } from './use-wording.js';

interface ReadySetProps {
  readonly onAdd: (rows: readonly Row[]) => void;
}

interface RangeFieldsProps {
  readonly name: 'tables' | 'factors' | 'totals';
  readonly most: number;
  readonly value: NumberRange;
  readonly onChange: (range: NumberRange) => void;
}

/** Two ends of a range. One that is moved past the other takes it along. */
function RangeFields({ name, most, value: [from, to], onChange }: RangeFieldsProps): ReactNode {
  const { t } = useWording();
  const shared = { options: Array.from({ length: most }, (_, at) => at + 1), nameOf: String };
  return (
    <div className={fields.columns}>
      <SelectField
        {...shared}
        label={t(`pairs.${name}.from`)}
        value={from}
        onChange={(next) => onChange([next, Math.max(next, to)])}
      />
      <SelectField
        {...shared}
        label={t(`pairs.${name}.to`)}
        value={to}
        onChange={(next) => onChange([Math.min(from, next), next])}
      />
    </div>
  );
}

/** Products and their answers. */
export function TimesTables({ onAdd }: ReadySetProps): ReactNode {
  const [tables, setTables] = useDraft<NumberRange>('pairs/tables', [7, 7]);
  const [factors, setFactors] = useDraft<NumberRange>('pairs/factors', [1, 12]);
  const most = READY_LIMITS.factor;
  return (
    <>
      <RangeFields name="tables" most={most} value={tables} onChange={setTables} />
      <RangeFields name="factors" most={most} value={factors} onChange={setFactors} />
      <AddRows kind="pairs" rows={timesTables(tables, factors)} onAdd={onAdd} />
    </>
  );
}

/** Sums with a missing part, and that part. */
export function NumberBonds({ onAdd }: ReadySetProps): ReactNode {
  const [totals, setTotals] = useDraft<NumberRange>('pairs/totals', [10, 10]);
  return (
    <>
      <RangeFields name="totals" most={READY_LIMITS.total} value={totals} onChange={setTotals} />
      <AddRows kind="pairs" rows={numberBonds(totals)} onAdd={onAdd} />
    </>
  );
}

type Sides = readonly [PictureSide, PictureSide];

const SIDES: readonly PictureSide[] = [...LANGUAGES, 'picture'];

/** A built-in set's names in two languages, or its pictures and their names in one. */
export function PictureNames({ onAdd }: ReadySetProps): ReactNode {
  const { t, language } = useWording();
  const game = useMessages(dobbleMessages);
  const [set, setSet] = useDraft<PictureSetId>('pairs/set', 'animals');
  const [sides, setSides] = useDraft<Sides>('pairs/sides', [
    language === 'en' ? 'fr' : 'en',
    language,
  ]);
  const [loaded, setLoaded] = useState<{ key: string; rows: Row[] | null }>();
  const [first, second] = sides;
  const key = [set, first, second].join();

  useEffect(() => {
    let isWanted = true;
    void pictureNames(set, [first, second])
      .catch(() => null)
      .then((rows) => isWanted && setLoaded({ key, rows }));
    return () => {
      isWanted = false;
    };
  }, [key, set, first, second]);

  const rows = loaded?.key === key ? loaded.rows : [];
  const nameOf = (side: PictureSide): string =>
    side === 'picture' ? t('pairs.picture') : languageName(side);
  return (
    <>
      <SelectField
        label={t('symbols.set')}
        options={PICTURE_SET_IDS}
        value={set}
        nameOf={(each) => game(`deck.${each}`)}
        onChange={setSet}
      />
      <div className={fields.columns}>
        <SelectField
          label={t('table.side.0')}
          options={SIDES}
          value={first}
          nameOf={nameOf}
          onChange={(side) => setSides([side, side === second ? first : second])}
        />
        <SelectField
          label={t('table.side.1')}
          options={SIDES}
          value={second}
          nameOf={nameOf}
          onChange={(side) => setSides([side === first ? second : first, side])}
        />
      </div>
      {!rows && (
        <p className={fields.fault} role="alert">
          {t('notice.failed')}
        </p>
      )}
      <AddRows kind="pairs" rows={rows ?? []} onAdd={onAdd} />
    </>
  );
}
