// Keys for the signs that a phone's keyboard hides. They move to the box that is being typed in.
const keys = document.querySelector(".keys");
let box = document.querySelector("input[type=text]");
const follow = () => box.closest("label").after(keys);
if (keys && box) {
  keys.hidden = false;
  follow();
  document.addEventListener("focusin", ({ target }) => {
    if (target.type === "text") (box = target), follow();
  });
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  keys.addEventListener("click", ({ target }) => {
    if (!target.value) return;
    box.focus();
    box.setRangeText(target.value, box.selectionStart, box.selectionEnd, "end");
  });
}

// Unsent answers survive a reload. They stay with the tab, so the next pupil on a shared device does not get them.
for (const field of document.querySelectorAll("[name^=answer-]")) {
  const place = [...field.form.querySelectorAll("[type=hidden]:not([name=visit])")].map((each) => each.value);
  const key = JSON.stringify([place, field.name, field.closest("fieldset, .question").firstChild.textContent]);
  try {
    const kept = sessionStorage.getItem(key);
    if (field.type === "radio") field.checked ||= kept === field.value;
    else field.value = kept ?? field.value;
    field.addEventListener("input", () => sessionStorage.setItem(key, field.value));
  } catch {
    // The browser forbids storage. The form works without it.
  }
}
