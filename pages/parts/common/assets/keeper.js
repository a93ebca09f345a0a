// Keeps what is typed. Each keystroke goes to this browser's storage at once, and stays there until the server has it.
const EVERY = 1000;

function start() {
  const keeper = { pending: new Map(), sent: new Map() };
  const stored = (field) => `chalkproof:${keeper.owner}:${field}`;
  let lastSent = -Infinity;

  function send() {
    if (!keeper.pending.size) return;
    const id = `${Math.random()}`, batch = new Map(keeper.pending);
    keeper.sent.set(id, batch);
    if (keeper.sent.size > 20) keeper.sent.delete(keeper.sent.keys().next().value);
    lastSent = performance.now();
    // Text whose box is gone, after a reload or a change of page, has to be drawn again.
    const typed = [...batch].map(([field, { text, tag, box }]) => ({ field, text, tag, shown: !!box?.isConnected }));
    keeper.trigger("typed", { id, typed });
  }

  keeper.confirm = (id) => {
    for (const [field, entry] of keeper.sent.get(id) ?? []) {
      if (keeper.pending.get(field) === entry) keeper.pending.delete(field);
      if (localStorage.getItem(stored(field)) === entry.text) localStorage.removeItem(stored(field));
    }
    keeper.sent.delete(id);
  };

  // What an earlier page left unsent is taken up, unless it was another person's.
  keeper.become = (owner) => {
    keeper.owner = owner;
    keeper.pending.clear();
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith("chalkproof:"))) {
      if (key.startsWith(stored(""))) keeper.pending.set(key.split(":")[2], { text: localStorage.getItem(key), tag: "" });
      else localStorage.removeItem(key);
    }
    send();
  };

  document.addEventListener("input", ({ target: box, detail }) => {
    const [, field, tag] = box.closest('[class*="st-key-draft-"]')?.className.match(/st-key-draft-(\w+)-(\w+)/) ?? [];
    if (field) {
      const text = detail?.text ?? box.value;
      keeper.pending.set(field, { text, tag, box });
      if (performance.now() - lastSent > EVERY) send();
      localStorage.setItem(stored(field), text);
    }
    // Streamlit reports a text area only when it is left or on Ctrl+Enter, so a result beside it would go stale.
    if (box.closest('[class*="st-key-prompt-"]')) {
      clearTimeout(box.reporting);
      const key = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true });
      box.reporting = setTimeout(() => box.dispatchEvent(key), 200);
    }
  });
  // By the second half of a double click the page has changed, and some other button may be under the pointer.
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest('[data-testid^="stBaseButton"]')) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
  setInterval(() => performance.now() - lastSent > EVERY && send(), 200);
  return keeper;
}

export default function ({ data, setTriggerValue }) {
  const keeper = (window.chalkproofKeeper ??= start());
  keeper.trigger = setTriggerValue;
  if (keeper.owner !== data.owner) keeper.become(data.owner);
  keeper.confirm(data.saved);
}
