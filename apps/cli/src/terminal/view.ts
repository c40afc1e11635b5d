import type { Host, KeyHint } from '@sprout-arcade/play';
import type { Point, Viewport } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import type { Pointer } from './input.js';

/** A rectangle of the screen, in columns and rows. */
export interface Area extends Point, Viewport {}

/** Something that fills the terminal. It is drawn again after every input and every frame. */
export interface View {
  /** The least room that `draw` needs just now. */
  readonly minSize: () => Viewport;
  readonly draw: (screen: Screen, area: Area) => void;
  /** Takes a key, and says whether it meant anything. */
  readonly press: (key: string) => boolean;
  /** Takes the mouse, in screen positions. */
  readonly point?: (pointer: Pointer) => void;
  /** While this holds, `advance` is called about 60 times a second. */
  readonly isRunning?: () => boolean;
  readonly advance?: (elapsedMs: number) => void;
  /** Called when the player can no longer see the board. */
  readonly pause?: () => void;
  /** Called once when the view is left, to end its workers. */
  readonly dispose?: () => void;
}

/** A game's board. The bar, the key hints and help are put around it. */
export interface GameView extends View {
  /** The keys that work just now, with translated labels. */
  readonly hints: () => readonly KeyHint[];
  /** What Escape does just now, where that is not to go back. */
  readonly escapeLabel?: () => string | undefined;
  /** Paragraphs on how to play, and all the game's keys. */
  readonly help: () => {
    readonly paragraphs: readonly string[];
    readonly hints: readonly KeyHint[];
  };
}

/** What a view may ask of the program around it. */
export interface ViewContext {
  readonly host: Host;
  /** False where colours will not show, so that marks must do their work. */
  readonly hasColour: boolean;
  /** The flags that the game's command was given. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Asks for a redraw after a change that no input or frame caused. */
  readonly redraw: () => void;
  /** Ends the program. */
  readonly quit: () => void;
}
