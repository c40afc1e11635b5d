import { WAYS } from '@sprout-arcade/dobble-core';
import type { RoomSettings, RoomView, Ticket } from '@sprout-arcade/dobble-core/room';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../../../shell/dialog.js';
import { useMessages } from '../../../shell/use-messages.js';
import { Confirm, Option } from '../option.js';
import type { Faces } from '../use-faces.js';
import { sendDeck, type DeckFault } from './control/deck-requests.js';
import { playersHere } from './control/members.js';
import { RoomTurns } from './room-turns.js';
import { toSent } from './sent-symbols.js';
import { useDeckChoice, type DeckChoice } from './use-deck-choice.js';
import { UNSENT, useOffer } from './use-offer.js';
import { WordList } from './word-list.js';

interface SettingsProps {
  readonly view: RoomView;
  readonly ticket: Ticket;
  /** Those of the deck that the room has now. */
  readonly faces: Faces;
  readonly onSave: (settings: RoomSettings) => void;
  readonly onClose: () => void;
}

/** The host's choice of game. Only what the symbols, the players and a phone can support is offered. */
export function SettingsDialog({ view, ticket, faces, onSave, onClose }: SettingsProps): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const [wishes, setWishes] = useState(view.settings);
  const [size, setSize] = useState<number>();
  const [sending, setSending] = useState<DeckFault | 'deck.sending'>();
  const deck = useDeckChoice(view, faces);
  const { choice, symbols, deckMb } = deck;
  const offer = useOffer({ settings: wishes, choice, symbols, size, players: playersHere(view) });
  const isList = choice === 'words' || choice === 'pairs';
  const lack = deck.fault ?? t(isList ? 'words.tooFew' : 'settings.tooSmall');
  const progress = sending === 'deck.sending' ? t(sending) : undefined;
  const number = (n: number): string => tGame('number', { n });

  function nameOf(id: DeckChoice): string {
    return id === 'words' || id === 'pairs' || id === 'sent'
      ? t(`${id}.deck`)
      : tGame(`deck.${id}`);
  }

  async function save(settings: RoomSettings): Promise<void> {
    deck.keepLists();
    if (symbols && 'set' in settings.symbols && settings.symbols.set === UNSENT) {
      setSending('deck.sending');
      const fault = await toSent(symbols).then(
        (sent) => sendDeck(ticket, { ...settings, symbols: sent }),
        () => 'deck.unreadable' as const,
      );
      setSending(fault ?? undefined);
      if (fault) return;
    } else {
      onSave(settings);
    }
    onClose();
  }

  return (
    <Dialog
      title={t('lobby.change')}
      notice={sending && !progress ? t(sending) : ''}
      onClose={onClose}
    >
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
        note={deckMb === undefined ? undefined : t('deck.uploads', { limit: deckMb })}
        label={tGame('option.deck')}
        options={deck.choices}
        value={choice}
        nameOf={nameOf}
        onChange={(id) => {
          deck.choose(id);
          setSize(undefined);
          if (!progress) setSending(undefined);
        }}
      />
      {isList && <WordList key={choice} kind={choice} list={deck.list} onChange={deck.setList} />}
      {offer && (
        <>
          <Option
            name="perCard"
            note={offer.isHeldBack ? tGame('legible.perCard') : undefined}
            label={tGame('option.perCard')}
            options={offer.sizes}
            value={offer.settings.symbolsPerCard}
            nameOf={number}
            onChange={setSize}
          />
          <Option
            name="length"
            label={t('settings.cards')}
            options={offer.lengths}
            value={offer.settings.maxCards}
            nameOf={number}
            onChange={(maxCards) => {
              setSize(offer.settings.symbolsPerCard);
              setWishes({ ...wishes, maxCards });
            }}
          />
          {symbols && (
            <RoomTurns
              settings={offer.settings}
              queue={offer.isNew ? [] : view.queue}
              symbols={symbols}
            />
          )}
        </>
      )}
      <Confirm
        obstacle={offer ? progress : lack}
        onClick={() => offer && void save(offer.settings)}
      >
        {t('settings.save')}
      </Confirm>
    </Dialog>
  );
}
