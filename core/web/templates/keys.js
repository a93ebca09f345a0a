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
