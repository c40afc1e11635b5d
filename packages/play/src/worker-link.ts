/** What a worker tells the page or terminal that started it. */
export interface WorkerListeners<Reply> {
  readonly onReply: (reply: Reply) => void;
  readonly onFailure: () => void;
}

/** The near end of another thread. */
export interface WorkerLink<Order> {
  readonly order: (order: Order) => void;
  /** Ends the thread, even in the middle of a search. Replies already sent may still arrive. */
  readonly stop: () => void;
}
