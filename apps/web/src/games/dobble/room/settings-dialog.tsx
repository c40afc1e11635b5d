import { WAYS } from '@sprout-arcade/dobble-core';
import type { RoomSettings } from '@sprout-arcade/dobble-core/room';
import { PICTURE_SET_SIZES } from '@sprout-arcade/dobble-print';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import { useMemo, useState, type ReactNode } from 'react';
import { Dialog } from '../../../shell/dialog.js';
import { useMessages } from '../../../shell/use-messages.js';
import { Confirm, Option } from '../option.js';
import { decksOf, fittingSize, roomOffer } from './control/settings.js';
import { deckOf, SET_IDS } from './drawing/deck.js';
import { WordList } from './word-list.js';

interface SettingsProps {
  readonly initial: RoomSettings;
  readonly players: number;
  readonly onSave: (settings: RoomSettings) => void;
  readonly onClose: () => void;
}

/** The host's choice of game. Only what the symbols and the players can support is offered. */
export function SettingsDialog({ initial, players, onSave, onClose }: SettingsProps): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const [wishes, setWishes] = useState(initial);
  const [deck, setDeck] = useState(deckOf(initial.symbols));
  const [words, setWords] = useState('words' in initial.symbols ? initial.symbols.words : []);
  const [chosenSize, setChosenSize] = useState<number>();
  const symbols = useMemo(
    () => (deck === 'home-made' ? { words } : { set: deck, count: PICTURE_SET_SIZES[deck] }),
    [deck, words],
  );
  const decks = useMemo(() => decksOf(symbols), [symbols]);
  const symbolsPerCard = chosenSize ?? fittingSize(wishes, decks);
  const offer = roomOffer({ ...wishes, symbols, symbolsPerCard }, decks, players);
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
      {deck === 'home-made' && <WordList words={words} onChange={setWords} />}
      {offer ? (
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
      ) : (
        <p role="alert" hidden={deck === 'home-made' && words.length === 0}>
          {t(deck === 'home-made' ? 'words.tooFew' : 'settings.tooSmall')}
        </p>
      )}
      <Confirm disabled={!offer} onClick={save}>
        {t('settings.save')}
      </Confirm>
    </Dialog>
  );
}
