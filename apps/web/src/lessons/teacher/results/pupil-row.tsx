import {
  describeReport,
  type Activity,
  type PupilId,
  type PupilReport,
} from '@sprout-arcade/lessons';
import { memo, type ReactNode } from 'react';
import { useWording } from '../parts/use-wording.js';
import { tableLabels } from './download-results.js';
import { Unequal } from './unequal.js';

/** A cell with more characters than this takes several lines. */
const LONGEST_LINE = 22;

interface PupilRowProps {
  readonly activity: Activity;
  readonly pupil: PupilReport;
  /** The places of the first word to show, and of the one after the last. */
  readonly from: number;
  readonly to: number;
  readonly onChoose: (id: PupilId) => void;
}

function Row({ activity, pupil, from, to, onChoose }: PupilRowProps): ReactNode {
  const { t } = useWording();
  const labels = tableLabels(t);
  return (
    <tr>
      <th scope="row">
        <button type="button" onClick={() => onChoose(pupil.id)}>
          <bdi>{pupil.name}</bdi> {pupil.isSelfReported && <small>{labels.selfReported}</small>}
        </button>
      </th>
      <td>{`${pupil.right}/${activity.words.length}`}</td>
      {pupil.words.slice(from, to).map((report, at) => {
        const text = describeReport(activity, report, labels);
        return (
          <td key={at} dir="auto" data-mark={report?.mark} data-wraps={text.length > LONGEST_LINE}>
            <Unequal text={text} />
            {report?.again?.mark === 'right' && (
              <>
                {' '}
                <small>{t('table.again')}</small>
              </>
            )}
          </td>
        );
      })}
    </tr>
  );
}

/** One pupil's row. A live lesson gives new objects for up to 20,000 cells, of which few change. */
export const PupilRow = memo(
  Row,
  (a, b) =>
    a.from === b.from && a.to === b.to && JSON.stringify(a.pupil) === JSON.stringify(b.pupil),
);
