// What the browser keeps for this pack. Each thing has a key of its own, so that two tabs do not
// overwrite each other. Where storage is denied or full, things last until the page is closed.

class Store {
  constructor() {
    // One site, or one disk, may hold several packs.
    this.prefix = `sokenban/${JSON.stringify(pack.title || location.pathname)}/`;
    /** @type {Map<string, string>} */
    this.unsaved = new Map();
  }

  /** @template T @param {(storage: Storage) => T} use @param {T} otherwise */
  tryStorage(use, otherwise) {
    try {
      return use(localStorage);
    } catch (error) {
      return otherwise;
    }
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
    return unsaved !== undefined ? unsaved : this.tryStorage((storage) => storage.getItem(this.prefix + key) || "", "");
  }

  /** @param {string} key @param {string} value */
  set(key, value) {
    this.unsaved.set(key, value);
    this.tryStorage((storage) => {
      storage.setItem(this.prefix + key, value);
      this.unsaved.delete(key);
    }, undefined);
  }

  /** @param {string} start @returns {string[]} sorted */
  listKeys(start) {
    const saved = this.tryStorage(Object.keys, [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));

    return [...new Set([...saved, ...this.unsaved.keys()])].filter((key) => key.startsWith(start)).sort();
  }

  clear() {
    for (const key of this.listKeys("")) this.tryStorage((storage) => storage.removeItem(this.prefix + key), undefined);
    this.unsaved.clear();
  }
}

const store = new Store();
