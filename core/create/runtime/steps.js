// The student's way through the page, one step on the screen at a time.
function steps(item, model, redraw) {
  const sections = all("#steps>section"), challenges = all(".challenge"), options = all(".option"), done = new Set();
  let step = 0, tested = null, unearned = false, judging = true;
  const current = () => sections[step];
  const atTarget = () => item.at.every((position, i) => position === null || position === model.state()[i]);
  const goal = () => model.view().goals[challenges.indexOf(current())];

  function next(focus = true) {
    current().hidden = true;
    step += 1;
    current().hidden = one("explore").hidden = false;
    // A challenge counts only once the student has moved to it, not because the last step happened to meet it.
    unearned = goal() ? `${model.state()}` : false;
    one("tally").textContent = `You tested your prediction, and met ${done.size} of ${challenges.length} challenges. Keep exploring if you like.`;
    redraw();
    if (focus) one("steps").focus();
  }
  all(".next").forEach((button) => { button.onclick = () => next(); });

  function predict(said, right, focus, shown = options[item.answer].shown) {
    write(one("outcome"), `${all(".ask")[0].shown} You predicted: ${said}. ${right ? "The picture agrees." : `The picture shows: ${shown}.`}`);
    one("outcome").className = right ? "agrees" : "differs";
    next(focus);
  }
  options.forEach((button, i) => { button.onclick = () => predict(button.shown, i === item.answer); });
  function guessed() {
    const typed = one("guess").value.trim(), text = typed.replace("−", "-").replace(/,(?=\d{3}\b)(?<!^-?0,)/g, "").replace(",", ".");
    const [, sign, whole, top, bottom] = /^(-?)[$£€]?(?:(\d+) +(?=\d+ ?\/))?(\d*\.?\d+)(?: ?\/ ?(\d+))? ?[^\d\s/]*$/.exec(text) ?? [];
    const value = (+(whole ?? 0) + top / (bottom ?? 1)) * (sign ? -1 : 1), places = top?.split(".")[1]?.length ?? 0;
    if (!Number.isFinite(value)) one("guess-note").textContent = "That could not be read. Type one number, such as 12, 0.5 or 1 3/4.";
    // A decimal that never ends may be rounded to two places or more.
    else predict(typed, k_near(value, item.number) || (places > 1 && !k_near(item.number, +item.number.toFixed(6)) && Math.abs(value - item.number) < 0.6 * 10 ** -places), true, result());
  }
  // A typed number is answered with a number, even where the right option only compares, as in "Less than 6 + 8".
  function result() {
    const { shown } = options[item.answer], unit = one("guess").nextSibling.data ?? "";
    if (/^[$£€−-]*\d[\d.,/ ]*\D*$/.test(shown)) return shown;
    const asFraction = /\d\/\d/.test(all(".ask")[0].shown) && Array.from({ length: 1000 }, (_, i) => i + 1).some((n) => k_near(n * item.number, Math.round(n * item.number)));
    return `${asFraction ? k_mixed(item.number) : k_join(+item.number.toFixed(4))}${/^[%°]?$/.test(unit) ? "" : " "}${unit}`;
  }
  if (one("guess")) {
    one("guessed").onclick = guessed;
    one("guess").onkeydown = ({ key }) => { if (key === "Enter") guessed(); };
  }

  // Whatever is said of the picture is shown only while the picture is as it was.
  function changed() {
    const away = !!tested && `${tested}` !== `${model.state()}`;
    [one("outcome").hidden, one("moved").hidden] = [away, !away];
    if (unearned && unearned !== `${model.state()}`) unearned = false;
  }
  one("return").onclick = () => { model.make({ to: tested }); redraw(); };

  // Only where a move ends counts, not what a slider sweeps past.
  function released() {
    if (current().id === "test" && atTarget()) {
      tested = model.state();
      next(false);
    } else if (challenges.includes(current()) && goal() && !unearned) {
      done.add(step);
      current().querySelector(".met").textContent = "✓ Done";
      Object.assign(current().querySelector(".next"), { textContent: "Next", className: "go next" });
    }
  }

  // A lesson asks for the prediction and the explanation on its own page, and passes the prediction in.
  // A page that is driven, as on a projector, has only its picture and controls.
  function begin() {
    const given = /^#predicted=(\d)$/.exec(location.hash)?.[1];
    judging = document.body.className !== "driven";
    if ("tested" in document.body.dataset) item.at.forEach((position, i) => position === null || model.set(i, position));
    if (!judging) return next(false);
    if (!options[given]) return;
    document.body.className = "lesson";
    predict(options[given].shown, +given === item.answer, false);
  }
  return { begin, changed, released: () => judging && released(), waiting: () => judging && current().id === "test" && atTarget() };
}
