// Asks before the page is left while the image has work that is not yet safe.

export class UnsavedWork {
  /** The VM cannot know what is worth saving, so any click or key since the last save counts. */
  private wasUsed = false;
  private isSettled = true;
  private hasAskedToPersist = false;
  isWatching = false;

  constructor(signal: AbortSignal) {
    const warn = (event: BeforeUnloadEvent): void => {
      if (this.isWatching && (this.wasUsed || !this.isSettled)) event.preventDefault();
    };
    addEventListener("beforeunload", warn, { signal });
  }

  noteUse(): void {
    this.wasUsed = true;
  }

  filesChanged({ isSettled, hasSaved }: { isSettled: boolean; hasSaved: boolean }): void {
    this.isSettled = isSettled;
    if (!hasSaved) return;
    this.wasUsed = false;
    // Firefox asks the person, so this waits until there is something to keep.
    if (!this.hasAskedToPersist) navigator.storage.persist().catch(() => {});
    this.hasAskedToPersist = true;
  }
}
