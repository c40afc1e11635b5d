import { cellIcon, seedIcon } from '@sprout-arcade/byow-art';
import type { Position } from '@sprout-arcade/byow-core';
import { sceneCellAt, sceneOf, viewOf, type Run } from '@sprout-arcade/byow-core/expedition';
import { positionOf, type LogLine } from '@sprout-arcade/play/byow';
import {
  conditionsOf,
  describeCell,
  describeSeed,
  expeditionLogOf,
  expeditionPromptOf,
  offerOf,
  readingsOf,
  type ExpeditionState,
} from '@sprout-arcade/play/byow/expedition';
import { useId, useMemo, type ReactNode } from 'react';
import { guardControl } from '../../../shell/tap-guard.js';
import { useStore } from '../../../shell/use-store.js';
import { Hud } from '../hud.js';
import { Log } from '../log.js';
import { FloorMap } from '../map.js';
import type { PageSession } from '../page-session.js';
import { Items } from '../panels.js';
import { StageLayout } from '../stage-layout.js';
import { useExpeditionMessages } from '../use-byow-messages.js';
import { useInspection } from '../use-inspection.js';
import { useSound } from '../use-sound.js';
import { Controls } from './controls.js';
import { numbersOf, soundsOf } from './effects.js';
import styles from './stage.module.css';
import { useFloor } from './use-floor.js';

interface StageProps {
  readonly state: ExpeditionState;
  readonly latest: Run;
  /** The moment of it to draw, which lags behind during a playback. */
  readonly shown: Run['state'];
  readonly page: PageSession;
  /** Whether a menu lies over the map. */
  readonly isCovered: boolean;
}

/** Only the last few lines fit, so a turn's bad news goes last. Old lines would hide an aim's preview. */
function linesToShow(log: readonly LogLine[], isAiming: boolean): LogLine[] {
  const rank = ({ isFresh, tone }: LogLine): number => Number(isFresh && tone === 'bad');
  return log.filter(({ isFresh }) => isFresh || !isAiming).sort((a, b) => rank(a) - rank(b));
}

/** An expedition's map, with the HUD, the pack and the controls around it. */
export function ExpeditionStage({ state, latest, shown, page, isCovered }: StageProps): ReactNode {
  const t = useExpeditionMessages();
  const looks = useStore(page.looks);
  const portrait = useStore(page.portrait);
  const offerTitle = useId();
  const controller = page.modes.expedition;
  const { cursor, playback } = state;
  const { look } = looks;
  const run = useMemo(() => ({ ...latest, state: shown }), [latest, shown]);
  const { setup, aim } = run;
  const [scene, view] = useMemo(() => [sceneOf(run), viewOf(run)] as const, [run]);
  const floor = useFloor(scene, view, look, portrait);
  const [inspected, inspect] = useInspection(scene, cursor);
  const offer = offerOf(state, t);

  const isHunted = view.creatures.some(({ mood }) => mood === 'hunting');
  useSound(
    controller,
    soundsOf,
    looks.hasMusic && !view.ending ? { look, depth: view.depth, isHunted } : null,
  );

  function choose(at: Position, click: Parameters<typeof guardControl>[0]): void {
    controller.walkTo(at);
    // One tap too many after a throw would walk into what was thrown.
    if (aim && !controller.getState().run?.aim) guardControl(click);
  }

  const seed = aim && view.pack[aim.slot]?.seed;
  const cell = inspected && sceneCellAt(scene, positionOf(scene, inspected));
  const subject = seed
    ? { ...describeSeed(seed, t, view.traits), image: seedIcon(seed) }
    : cell && { ...describeCell(cell, view.traits, t), image: cellIcon(cell, look, setup.hero) };
  const map = (
    <>
      <FloorMap
        {...{ floor, looks, cursor, isCovered, controller, numbersOf }}
        wantsOverview={run.showsAll}
        label={t('game.map', { seed: setup.seed })}
        aim={aim && { at: aim.at, focus: state.aimFocus ?? aim.at }}
        inspected={aim ? null : inspected}
        onInspect={inspect}
        onHover={controller.hover}
        onChoose={choose}
      />
      {!isCovered && (
        <Log
          lines={linesToShow(expeditionLogOf(state, t), aim !== null)}
          prompt={expeditionPromptOf(state, t)}
          playback={playback}
          onKeys={controller.type}
        />
      )}
      {offer.length > 0 && (
        <section className={styles.offer} aria-labelledby={offerTitle}>
          <h2 id={offerTitle}>{t('offer.title')}</h2>
          <Items items={offer} onChoose={({ intent }) => controller.type(intent)} />
        </section>
      )}
    </>
  );
  const notes = (
    <ul className={styles.conditions}>
      {conditionsOf(view, t).map(({ text, tone }) => (
        <li key={text} data-tone={tone}>
          {text}
        </li>
      ))}
    </ul>
  );

  return (
    <StageLayout
      {...{ map, notes, isCovered }}
      hud={
        <Hud
          readings={readingsOf(view, t)}
          seed={setup.seed}
          subject={subject}
          isCovered={isCovered}
        />
      }
      controls={<Controls {...{ run, view, controller, isCovered }} />}
      view={looks.view}
      isReplaying={playback?.kind === 'replay'}
      hasCursor={cursor !== null || aim !== null}
    />
  );
}
