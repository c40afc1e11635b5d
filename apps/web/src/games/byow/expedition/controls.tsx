import { seedIcon } from '@sprout-arcade/byow-art';
import type { Run, View } from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate } from '@sprout-arcade/locales/expedition';
import {
  EXPEDITION_KEYS as KEYS,
  type ExpeditionController,
} from '@sprout-arcade/play/byow/expedition';
import {
  ArrowDownToLine,
  Backpack,
  Compass,
  Crosshair,
  Flame,
  Hand,
  Hourglass,
  Menu,
  Search,
  Send,
  Sprout,
  Undo2,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyCap } from '../../../shell/key-cap.js';
import { guardControl } from '../../../shell/tap-guard.js';
import { Pad } from '../pad.js';
import { Sprite } from '../pixels.js';
import { Tools, type Tool } from '../tools.js';
import { useExpeditionMessages } from '../use-byow-messages.js';
import styles from './controls.module.css';

interface ControlsProps {
  readonly run: Run;
  readonly view: View;
  readonly controller: ExpeditionController;
  readonly isCovered: boolean;
}

function aimingTools(t: ExpeditionTranslate): Tool[] {
  const icons = {
    throw: <Send />,
    plant: <Sprout />,
    target: <Crosshair />,
    drop: <ArrowDownToLine />,
    cancel: <X />,
  };
  return (Object.keys(icons) as (keyof typeof icons)[]).map((name) => ({
    binding: KEYS[name],
    icon: icons[name],
    label: t(KEYS[name].label),
    isSuggested: name === 'throw',
  }));
}

/** A touch screen has room for six, so in a relaxed run Undo takes the place of Look, which a long press does. */
function walkingTools(
  { setup: { isRelaxed }, isLanternLit }: View,
  t: ExpeditionTranslate,
): Tool[] {
  return [
    { binding: KEYS.explore, icon: <Compass />, label: t('tool.explore') },
    { binding: KEYS.use, icon: <Hand />, label: t('tool.use') },
    { binding: KEYS.lantern, icon: <Flame />, label: t('game.lantern'), isOn: isLanternLit },
    { binding: KEYS.wait, icon: <Hourglass />, label: t('tool.wait'), isNotForTouch: true },
    ...(isRelaxed ? [{ binding: KEYS.undo, icon: <Undo2 />, label: t('tool.undo') }] : []),
    { binding: KEYS.look, icon: <Search />, label: t('tool.look'), isNotForTouch: isRelaxed },
    { binding: KEYS.pack, icon: <Backpack />, label: t('pack.title') },
    { binding: KEYS.menu, icon: <Menu />, label: t('tool.menu') },
  ];
}

/** The pack's slots, which keep their places, and the actions, which while aiming are those for the seed. */
export function Controls({ run, view, controller, isCovered }: ControlsProps): ReactNode {
  const t = useExpeditionMessages();
  return (
    <>
      <div
        className={styles.pack}
        role="group"
        aria-label={t('guide.seeds')}
        onMouseDown={(event) => event.preventDefault()}
      >
        {view.pack.map((stack, slot) => {
          const name = stack && t(`plant.${stack.seed}`);
          return (
            <button
              key={slot}
              type="button"
              className={styles.slot}
              disabled={!stack}
              aria-pressed={run.aim?.slot === slot}
              onClickCapture={guardControl}
              onClick={() => controller.type([String(slot + 1)])}
            >
              <KeyCap caption={String(slot + 1)} isDecoration />
              <Sprite image={stack && seedIcon(stack.seed)} />
              {stack && stack.count > 1 && <b aria-hidden>{`×${stack.count}`}</b>}
              <small aria-hidden>{name}</small>
              <span className="visually-hidden">
                {name ? t('pack.slot', { name, amount: stack.count }) : t('pack.empty')}
              </span>
            </button>
          );
        })}
      </div>
      <Pad controller={controller} hasPartner={false} isCovered={isCovered} />
      <Tools tools={run.aim ? aimingTools(t) : walkingTools(view, t)} onKeys={controller.type} />
    </>
  );
}
