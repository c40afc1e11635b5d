import { WAYS } from '@sprout-arcade/dobble-core';
import type { RoomSettings } from '@sprout-arcade/dobble-core/room';
import { PICTURE_SET_SIZES } from '@sprout-arcade/dobble-print';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import { useMemo, useState, type ReactNode } from 'react';
import { Dialog } from '../../../shell/dialog.js';
import { useDraft } from '../../../shell/use-draft.js';
import { useMessages } from '../../../shell/use-messages.js';
import { Confirm, Option } from '../option.js';
import { decksOf, fittingSize, roomOffer } from './control/settings.js';
import { deckOf, SET_IDS } from './drawing/deck.js';
import { WordList, type RoomWords } from './word-list.js';

interface SettingsProps {
  /** The room's code, under which the host's words are kept while the dialog is closed. */
  readonly code: string;
  readonly initial: RoomSettings;
  readonly players: number;
  readonly onSave: (settings: RoomSettings) => void;
  readonly onClose: () => void;
}

function listOf({ symbols }: RoomSettings): RoomWords {
  const words = 'words' in symbols ? symbols.words : [];
  return { source: { text: words.join('\n'), options: {} }, words };
}

/** The host's choice of game. Only what the symbols and the players can support is offered. */
export function SettingsDialog(props: SettingsProps): ReactNode {
  const { code, initial, players, onSave, onClose } = props;
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const [wishes, setWishes] = useState(initial);
  const [deck, setDeck] = useDraft(`room/${code}/deck`, deckOf(initial.symbols));
  const [list, setList] = useDraft(`room/${code}/words`, listOf(initial));
  const { words, fault = t('words.tooFew') } = list;
  const [chosenSize, setChosenSize] = useState<number>();
  const symbols = useMemo(
    () => (deck === 'home-made' ? { words } : { set: deck, count: PICTURE_SET_SIZES[deck] }),
    [deck, words],
  );
  const decks = useMemo(() => decksOf(symbols), [symbols]);
  const symbolsPerCard = chosenSize ?? fittingSize(wishes, decks);
  const offer = roomOffer({ ...wishes, symbols, symbolsPerCard }, decks, players);
  const obstacle = deck === 'home-made' ? fault : t('settings.tooSmall');
  const number = (n: number): string => tGame('number', { n });

  function save(): void {
    if (offer) onSave(offer.settings);
    onClose();
  }

  return (
    <Dialog title={t('lobby.change')} onClose={onClose}>
      <Option
        name="way"
        note={tGame(`rule.${wishes.way}`)}
        label={tGame('option.way')}
        options={WAYS}
        value={wishes.way}
        nameOf={(way) => tGame(`way.${way}`)}
        onChange={(way) => setWishes({ ...wishes, way })}
      />
      <Option
        name="deck"
        label={tGame('option.deck')}
        options={[...SET_IDS, 'home-made' as const]}
        value={deck}
        nameOf={(id) => (id === 'home-made' ? t('words.deck') : tGame(`deck.${id}`))}
        onChange={(id) => {
          setDeck(id);
          setChosenSize(undefined);
        }}
      />
      {deck === 'home-made' && <WordList list={list} onChange={setList} />}
      {offer && (
        <>
          <Option
            name="perCard"
            label={tGame('option.perCard')}
            options={offer.sizes}
            value={offer.settings.symbolsPerCard}
            nameOf={number}
            onChange={setChosenSize}
          />
          <Option
            name="length"
            label={t('settings.cards')}
            options={offer.lengths}
            value={offer.settings.maxCards}
            nameOf={number}
            onChange={(maxCards) => {
              setChosenSize(offer.settings.symbolsPerCard);
              setWishes({ ...wishes, maxCards });
            }}
          />
        </>
      )}
      <Confirm obstacle={offer ? undefined : obstacle} onClick={save}>
        {t('settings.save')}
      </Confirm>
    </Dialog>
  );
}
