// Keeps what is typed. Each keystroke goes to this browser's storage at once, and stays there until the server has it.
const EVERY = 1000;

function start() {
  const keeper = { pending: new Map() };
  const stored = (field) => `chalkproof:${keeper.owner}:${field}`;
  let lastSent = -Infinity, sending = false;

  async function send() {
    if (sending || !keeper.pending.size || performance.now() - lastSent < EVERY) return;
    const batch = new Map(keeper.pending), typed = [...batch].map(([field, { text, tag }]) => ({ field, text, tag }));
    [sending, lastSent] = [true, performance.now()];
    try {
      const body = JSON.stringify({ ticket: keeper.ticket, typed });
      const reply = await fetch("draft", { method: "POST", body, signal: AbortSignal.timeout(20000) });
      if (reply.status >= 429) return;
      const { changed = [], refusal } = await reply.json();
      for (const [field, entry] of batch) {
        if (keeper.pending.get(field) === entry) keeper.pending.delete(field);
        if (localStorage.getItem(stored(field)) === entry.text) localStorage.removeItem(stored(field));
      }
      // Text whose box is gone, after a reload or a change of page, has to be drawn again.
      const unshown = changed.filter((field) => !batch.get(field).box?.isConnected);
      if (refusal || unshown.length || changed.some((field) => batch.get(field).watched)) keeper.tell("told", { refusal, unshown });
    } catch {
      // The server is away. It is all still pending.
    } finally {
      sending = false;
    }
  }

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
    const [, field, tag, watched] = box.closest('[class*="st-key-draft-"]')?.className.match(/st-key-draft-(\w+)-(\w+)(-watched)?/) ?? [];
    if (field) {
      const text = detail?.text ?? box.value;
      keeper.pending.set(field, { text, tag, box, watched });
      send();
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
  setInterval(send, 200);
  return keeper;
}

export default function ({ data, setTriggerValue }) {
  const keeper = (window.chalkproofKeeper ??= start());
  Object.assign(keeper, { tell: setTriggerValue, ticket: data.ticket });
  if (keeper.owner !== data.owner) keeper.become(data.owner);
}
