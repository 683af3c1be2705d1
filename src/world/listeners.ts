export class Listeners<Value> {
  private listeners: ((value: Value) => void)[] = [];

  get isEmpty(): boolean {
    return this.listeners.length === 0;
  }

  /** Returns the way to stop listening. */
  add(listener: (value: Value) => void): () => void {
    const entry = (value: Value): void => listener(value);
    this.listeners = [...this.listeners, entry];
    return () => {
      this.listeners = this.listeners.filter((each) => each !== entry);
    };
  }

  /** With `onFault`, one that throws does not stop the rest. */
  tell(value: Value, onFault?: (error: unknown) => void): void {
    for (const listener of this.listeners) {
      try {
        listener(value);
      } catch (error) {
        if (!onFault) throw error;
        onFault(error);
      }
    }
  }
}
