// The editor's buttons. Ace reports its text late, so each button reads it straight from Ace's frame.
// Ace is a large download, so a plain box stands in until it has arrived.
export default function ({ data, parentElement, setTriggerValue }) {
  const bar = parentElement.querySelector("#bar"), state = (bar.state ??= {});
  const box = parentElement.querySelector("textarea");
  state.send = setTriggerValue;

  const act = (name) => {
    state.send("action", { name, code: state.ace?.getValue() ?? box.value });
  };
  // The page keeps it as it keeps any other field.
  const keep = (text) => parentElement.host.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: { text } }));
  if (!box.oninput) box.value = data.text;
  box.oninput = (event) => {
    event.stopPropagation();
    keep(box.value);
  };
  box.onpaste = (event) => state.send("paste", event.clipboardData.getData("text").length);
  box.onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && bar.firstChild.click();
  if (state.labels !== `${data.actions}`) {
    state.labels = `${data.actions}`;
    bar.replaceChildren(...data.actions.map((name, i) => Object.assign(document.createElement("button"), {
      textContent: name, className: i ? "" : "primary", onclick: () => act(name),
    })));
  }

  function adopt(frame, ace) {
    const page = frame.contentDocument;
    state.ace = ace;
    frame.title = "Code editor";
    page.head.append(Object.assign(page.createElement("style"), { textContent: ".MuiGrid-container{display:none!important}" }));
    ace.setOptions({ enableBasicAutocompletion: false, enableLiveAutocompletion: false, enableSnippets: false, behavioursEnabled: false });
    ace.textInput.getElement().setAttribute("aria-label", "Your code. Press Escape to leave the editor.");
    // These keys are taken before Ace sees them. It would keep Escape, and only ever outdent on Shift+Tab.
    page.addEventListener("keydown", (event) => {
      const runs = event.key === "Enter" && (event.ctrlKey || event.metaKey), leaves = event.key === "Escape";
      const goesBack = event.key === "Tab" && event.shiftKey && !/^\s/.test(ace.session.getLine(ace.getCursorPosition().row));
      if (runs || leaves || goesBack) event.stopPropagation();
      if (runs) bar.firstChild.click();
      if (leaves) bar.firstChild.focus();
    }, true);
    if (!box.hidden && box.value !== ace.getValue()) ace.setValue(box.value, 1);
    if (parentElement.activeElement === box) {
      ace.moveCursorToPosition(ace.session.doc.indexToPosition(box.selectionEnd));
      ace.focus();
    }
    box.hidden = true;
    ace.on("change", () => keep(ace.getValue()));
    ace.on("paste", ({ text }) => state.send("paste", text.length));
  }

  clearInterval(state.looking);
  state.looking = setInterval(() => {
    const frame = document.querySelector(`.st-key-${data.frame} iframe`);
    const ace = frame?.contentDocument?.querySelector(".ace_editor")?.env?.editor;
    if (ace && ace !== state.ace) adopt(frame, ace);
  }, 50);
  return () => clearInterval(state.looking);
}
