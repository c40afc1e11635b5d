import { readCode } from '@sprout-arcade/lessons';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { House } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { LinkButton } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import { CODE_PARAMETER } from '../addresses.js';
import { openServerSession } from '../control/server-session.js';
import { lessonServer } from '../control/server.js';
import { Frame } from './frame.js';
import { IsItYou } from './is-it-you.js';
import { JoinForm } from './join-form.js';
import { Lesson } from './lesson.js';
import { hosts } from './storage/hosts.js';
import { openPlaces, type Place } from './storage/places.js';

const places = openPlaces(hosts, 'lesson');

/** Where a pupil joins a lesson, and plays it. */
export default function JoinPage(): ReactNode {
  const t = useMessages(arcadeMessages);
  const pupil = useMessages(pupilMessages);
  const [query, setQuery] = useSearchParams();
  const [place, setPlace] = useState(places.inTab);
  const invited = query.get(CODE_PARAMETER) ?? '';
  const code = readCode(invited);

  function enter(entered: Place): void {
    places.keep(entered);
    setPlace(entered);
    setQuery({ [CODE_PARAMETER]: entered.code }, { replace: true });
  }

  if (place?.code === code) {
    return (
      <Lesson
        key={place.token}
        open={() => openServerSession(lessonServer(), place)}
        name={place.name}
        onward={<LinkButton to={{ search: '' }}>{pupil('join.another')}</LinkButton>}
        onRename={(name) => enter({ ...place, name })}
        onLeave={() => {
          places.forget(place);
          setPlace(null);
        }}
      />
    );
  }

  const held = places.onDevice(code);
  const home = (
    <LinkButton look="icon" to="/" aria-label={t('bar.back')} title={t('bar.back')}>
      <House />
    </LinkButton>
  );
  return (
    <Frame title={t('join.name')} action={home}>
      <IsItYou key={invited} held={code === null ? null : held} onYes={enter}>
        <JoinForm invited={invited} held={code === null ? held : null} onEnter={enter} />
      </IsItYou>
    </Frame>
  );
}
