// What this browser keeps between visits. One that blocks storage, or has run out, keeps it for this visit only.

const unsaved = new Map();

export function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`spades:${key}`));
  } catch {
    return null;
  }
}

export function keep(key, value) {
  try {
    localStorage.setItem(`spades:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
