import { readHomework, type Activity } from '@sprout-arcade/lessons';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { Unlink } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { openLocalSession } from '../control/local-session.js';
import { Frame } from '../pupil/frame.js';
import { IsItYou } from '../pupil/is-it-you.js';
import { Lesson } from '../pupil/lesson.js';
import { Sheet } from '../pupil/sheet.js';
import { hosts } from '../pupil/storage/hosts.js';
import { openPlaces } from '../pupil/storage/places.js';
import { HandIn } from './hand-in.js';
import { openPlays } from './plays.js';
import { StartForm } from './start-form.js';

const places = openPlaces(hosts, 'homework');
const plays = openPlays(hosts.device);

/** The end of a homework's code holds its checksum, so this much of it tells one from another. */
const ID_LENGTH = 12;

function Player({ activity, id }: { readonly activity: Activity; readonly id: string }): ReactNode {
  const t = useMessages(pupilMessages);
  const [place, setPlace] = useState(places.inTab);
  const [goes, setGoes] = useState(0);

  function enter(name: string): void {
    const entered = { code: id, token: '', name: plays.begin({ code: id, name }) };
    places.keep(entered);
    setPlace(entered);
  }

  if (place?.code !== id) {
    return (
      <Frame title={t('homework.title')}>
        <IsItYou held={places.onDevice(id)} onYes={({ name }) => enter(name)}>
          <StartForm activity={activity} onStart={enter} />
        </IsItYou>
      </Frame>
    );
  }

  const { name } = place;
  const slot = plays.slotOf(place);
  const playAgain = (): void => {
    plays.restart(place);
    setGoes(goes + 1);
  };
  return (
    <Lesson
      key={goes}
      open={() => openLocalSession({ activity, name, seed: hosts.device.newSeed(), slot })}
      name={name}
      onLeave={() => {
        places.forget(place);
        setPlace(null);
      }}
      handIn={(receipt) => <HandIn receipt={receipt} onPlayAgain={playAgain} />}
    />
  );
}

/** Plays the code that a homework link or file carries, with no server. */
export function Homework({ code }: { readonly code: string }): ReactNode {
  const t = useMessages(pupilMessages);
  const read = useMemo(() => readHomework(code), [code]);
  // A chat may have added punctuation to the end of a link.
  const id = code.replace(/\W/g, '').slice(-ID_LENGTH);
  if ('activity' in read) return <Player key={id} activity={read.activity} id={id} />;
  return (
    <Frame title={t('homework.title')}>
      <Sheet icon={<Unlink />} title={t('homework.unopened')}>
        <p>{t(`homework.${read.fault}`)}</p>
      </Sheet>
    </Frame>
  );
}
