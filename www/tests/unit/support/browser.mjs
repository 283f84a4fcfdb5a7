// As much of a browser as the store needs: storage that tabs share, each tab's history, and a clock that tests move.

class Storage {
  #onChange;

  constructor(onChange = () => {}) {
    this.#onChange = onChange;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    if (this[key] !== value) this.#onChange(key, value);
    this[key] = value;
  }

  removeItem(key) {
    if (Object.hasOwn(this, key)) this.#onChange(key);
    delete this[key];
  }
}

export class Browser {
  now = 1_000_000;
  windows = new Set();
  timers = new Set();
  isFull = false;
  persistRequests = 0;
  localStorage = new Storage((key, value) => {
    if (this.isFull && value !== undefined) throw new DOMException('full', 'QuotaExceededError');
    for (const other of this.windows) if (other !== this.active) other.later(() => other.fire('storage', { key }), 1);
  });

  /** Runs the timers and the storage events that fall due. */
  wait(ms) {
    const end = this.now + ms;
    for (;;) {
      const [next] = [...this.timers].filter(({ due }) => due <= end).sort((one, other) => one.due - other.due);
      if (!next) break;
      this.timers.delete(next);
      this.now = Math.max(this.now, next.due);
      if (this.windows.has(next.window)) next.window.run(next.action);
    }
    this.now = end;
  }
}

export class Window {
  sessionStorage = new Storage();
  location = new URL('https://example.org/index.html');
  history = {
    state: null,
    replaceState: (state, _, address = this.location.href) => {
      this.history.state = structuredClone(state);
      this.location.href = address;
    },
  };
  listeners = [];

  constructor(browser) {
    this.browser = browser;
    browser.windows.add(this);
  }

  later(action, ms = 0) {
    const timer = { window: this, action, due: this.browser.now + Math.max(0, ms) };
    this.browser.timers.add(timer);
    return timer;
  }

  fire(type, event = {}) {
    for (const [name, listener] of this.listeners) if (name === type) this.run(() => listener(event));
  }

  /** Leaves the page, as before a reload. */
  unload() {
    this.fire('pagehide');
    this.listeners = [];
    for (const timer of this.browser.timers) if (timer.window === this) this.browser.timers.delete(timer);
  }

  close() {
    this.unload();
    this.browser.windows.delete(this);
  }

  /** Runs code with this window's globals. */
  run(action) {
    const { browser, location, history, sessionStorage } = this;
    const addEventListener = (type, listener) => this.listeners.push([type, listener]);
    const globals = {
      window: { localStorage: browser.localStorage, sessionStorage },
      document: { addEventListener },
      navigator: { language: 'en', storage: { persist: async () => ++browser.persistRequests } },
      performance: { now: () => browser.now, getEntriesByType: () => [] },
      Date: class extends Date {
        static now = () => browser.now;
      },
      setTimeout: (task, ms) => this.later(task, ms),
      clearTimeout: (timer) => browser.timers.delete(timer),
      addEventListener,
      location,
      history,
    };
    const { active } = browser;
    const saved = Object.keys(globals).map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)]);
    for (const [name, value] of Object.entries(globals))
      Object.defineProperty(globalThis, name, { value, configurable: true });
    browser.active = this;
    browser.now++;
    try {
      return action();
    } finally {
      browser.active = active;
      for (const [name, property] of saved)
        if (property) Object.defineProperty(globalThis, name, property);
        else delete globalThis[name];
    }
  }
}
