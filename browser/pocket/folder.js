// Keeps Python's folder in IndexedDB. Each tab has its own copy, and stores only what it changed.

const NAME = `demoniak ${new URL("../", import.meta.url)}`;
const FILES = "files";
const VERSION = 1;

const isSame = (one, other) => (one && other ? indexedDB.cmp(one, other) === 0 : one === other);

export class Folder {
  #FS;
  #path;
  #stored = new Map();
  #isKnown = false;
  isSaved = true;

  constructor(FS, path) {
    this.#FS = FS;
    this.#path = path;
    FS.mkdirTree(path);
  }

  /** Runs `work` on the files as other tabs left them, and saves them if its reply `wrote`. */
  use(work) {
    const turn = async () => {
      await this.#read().catch(() => {});
      const reply = work();
      if (reply.wrote || !this.isSaved) this.isSaved = await this.#save().then(() => true, () => false);
      return reply;
    };
    // A page served over plain HTTP has no locks, and neither has one that may store nothing.
    let began = false;
    const locked = navigator.locks?.request(`${NAME} ${FILES}`, () => ((began = true), turn()));
    return locked?.catch((error) => (began ? Promise.reject(error) : turn())) ?? turn();
  }

  async #read() {
    const records = await transact("readonly", (files) => files.getAll());
    const stored = new Map(records.result.map((record) => [record.name, record]));
    const unsaved = this.isSaved ? new Map() : this.#changes();
    for (const name of new Set([...stored.keys(), ...this.#stored.keys()])) {
      const record = stored.get(name);
      if (unsaved.has(name) || isSame(record?.bytes, this.#stored.get(name))) continue;
      const path = `${this.#path}/${name}`;
      if (record) {
        this.#FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#FS.writeFile(path, record.bytes);
        this.#FS.utime(path, record.time, record.time);
      } else {
        this.#FS.unlink(path);
      }
      this.#note(name, record);
    }
    this.#isKnown ||= unsaved.size === 0 || ![...unsaved.keys()].some((name) => stored.has(name));
  }

  async #save() {
    // A house begun while storage could not be read must not replace the one that it holds.
    if (!this.#isKnown) throw new Error("unread");
    const changes = this.#changes();
    await transact("readwrite", (files) => {
      for (const [name, record] of changes) record ? files.put(record) : files.delete(name);
    });
    for (const [name, record] of changes) this.#note(name, record);
  }

  #note(name, record) {
    record ? this.#stored.set(name, record.bytes) : this.#stored.delete(name);
  }

  /** The records to store, by name; none for a file that is gone. */
  #changes() {
    const changes = new Map([...this.#stored.keys()].map((name) => [name, undefined]));
    for (const record of this.#records("")) {
      if (isSame(record.bytes, this.#stored.get(record.name))) changes.delete(record.name);
      else changes.set(record.name, record);
    }
    return changes;
  }

  *#records(prefix) {
    for (const entry of this.#FS.readdir(`${this.#path}/${prefix}`)) {
      if (entry.startsWith(".")) continue;
      const name = prefix + entry;
      const { mode, mtime } = this.#FS.stat(`${this.#path}/${name}`);
      if (this.#FS.isDir(mode)) yield* this.#records(`${name}/`);
      else yield { name, time: +mtime, bytes: this.#FS.readFile(`${this.#path}/${name}`) };
    }
  }
}

/** What `use` gave, once its transaction is on the disk. Safari drops connections that are kept. */
function transact(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "name" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(FILES, mode, { durability: "strict" });
        const request = use(transaction.objectStore(FILES));
        transaction.oncomplete = () => resolve(request);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close();
      }
    };
  });
}
