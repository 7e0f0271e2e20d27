// What the browser keeps for a game. Each thing has a key of its own, so that two tabs do not
// overwrite each other. Where storage is denied or full, things last until the page is closed.

/** @template T @param {(storage: Storage) => T} use @param {T} otherwise */
function tryStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

class Store {
  /** @param {string} prefix of all its keys */
  constructor(prefix) {
    this.prefix = prefix;
    /** @type {Map<string, string>} */
    this.unsaved = new Map();
    /** Called when isLasting may have changed. */
    this.onSaving = () => {};
  }

  get isLasting() {
    return this.unsaved.size === 0;
  }

  /**
   * @param {string} key
   * @returns {string} empty if there is none
   */
  get(key) {
    const unsaved = this.unsaved.get(key);
    return unsaved !== undefined ? unsaved : tryStorage((storage) => storage.getItem(this.prefix + key) || "", "");
  }

  /** @param {string} key @returns {any} the object that is kept there as JSON, or null */
  getObject(key) {
    try {
      return JSON.parse(this.get(key));
    } catch {
      return null;
    }
  }

  /**
   * Also saves what found no room before, if there is room now.
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    this.unsaved.set(key, value);
    tryStorage((storage) => {
      for (const waiting of new Set([key, ...this.unsaved.keys()])) {
        storage.setItem(this.prefix + waiting, this.get(waiting));
        this.unsaved.delete(waiting);
      }
    }, undefined);
    this.onSaving();
  }

  /** @param {string} key */
  remove(key) {
    this.unsaved.delete(key);
    tryStorage((storage) => storage.removeItem(this.prefix + key), undefined);
    this.onSaving();
  }

  /** @param {string} start @returns {string[]} sorted */
  listKeys(start) {
    const saved = tryStorage(Object.keys, [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));

    return [...new Set([...saved, ...this.unsaved.keys()])].filter((key) => key.startsWith(start)).sort();
  }

  /** @param {string} start @returns {any[]} */
  listObjects(start) {
    return this.listKeys(start).map((key) => this.getObject(key)).filter(Boolean);
  }
}

// One site, or one disk, may hold several games. docs/web.md lists the keys.
const storedTitle = pack.title || location.pathname;
const store = new Store(
  pack.id
    ? `sokenban/game/${JSON.stringify(pack.id)}/`
    : `sokenban/by/${JSON.stringify(pack.author)}/${JSON.stringify(storedTitle)}/`
);
