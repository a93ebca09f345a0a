// The half of the runtime that needs a browser: it shows the machine's view and passes on what the student does.
function mount(program) {
  const one = (id) => document.getElementById(id), all = (selector) => [...document.querySelectorAll(selector)];
  const item = JSON.parse(one("item").textContent), model = machine(item, program);
  const comma = (1.5).toLocaleString(navigator.language).includes(",");
  const local = (label) => (comma ? label.replace(/(\d)\.(?=\d)/g, "$1,") : label);
  const make = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };
  function write(element, label) {
    if (element.shown === label) return;
    element.shown = label;
    // A short unit stays on the same line as its number.
    element.replaceChildren(...local(label).replace(/(\d) (?=[a-zA-Z]{1,2}\b)/g, "$1\u00a0").split(/(?<![\d.,/])(\d+\/\d+)(?![\d/]|[.,]\d)/).map((part, i) => {
      const [top, bottom] = part.split("/");
      return i % 2 ? make("span", "stack", make("span", "", top), make("span", "unseen", "/"), make("span", "", bottom)) : part;
    }));
  }
  all("[data-words]").forEach((element) => write(element, element.textContent));

  const sliders = all("input[type=range]"), grips = [], unearned = [];
  let predicted = null, reached = false, revealed = false, queued = false, playing = null, pressed = false;
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) addEventListener(type, () => { pressed = type === "pointerdown"; reveal(); });

  function grip(index) {
    const element = make("div", "handle");
    let drag = null, offset;
    const point = (event) => {
      const box = one("picture").getBoundingClientRect(), scale = WIDTH / box.width;
      return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
    };
    element.onpointerdown = (event) => {
      stop();
      // Grips can lie close together, so the nearest one is taken, whichever target is on top.
      const [x, y] = point(event), { handles } = model.view(), far = (h) => Math.hypot(h.x - x, h.y - y);
      const nearest = handles.reduce((best, h) => (far(h) < far(best) ? h : best), handles[index]);
      element.setPointerCapture(event.pointerId);
      offset = [nearest.x - x, nearest.y - y];
      drag = model.grab(handles.indexOf(nearest));
      event.preventDefault();
    };
    element.onpointermove = (event) => {
      if (!drag) return;
      const [x, y] = point(event);
      drag(x + offset[0], y + offset[1]);
      later();
    };
    element.onlostpointercapture = () => { drag = null; };
    return one("frame").appendChild(element);
  }

  function draw() {
    queued = false;
    const view = model.view(), state = model.state();
    one("picture").innerHTML = markup(view, local);
    view.handles.forEach(({ x, y }, i) => {
      Object.assign((grips[i] ??= grip(i)).style, { left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / item.height}%` });
    });
    view.readouts.forEach(([, label, value], i) => {
      const row = one("readouts").children[i] ?? one("readouts").appendChild(make("div", "", make("dt", ""), make("dd", "")));
      write(row.firstChild, label);
      write(row.lastChild, value);
    });
    sliders.forEach((slider, i) => {
      const label = item.controls[i].labels[state[i]];
      slider.value = state[i];
      slider.setAttribute("aria-valuetext", local(label));
      write(one(`value-${i}`), label);
    });
    // A challenge counts only once the student has moved to it, not because the prediction happened to meet it.
    view.goals.forEach((met, i) => { if (!revealed) unearned[i] = met; else if (!met) unearned[i] = false; else if (!unearned[i]) one(`met-${i}`).hidden = false; });
    reached ||= item.at.every((position, i) => position === null || position === state[i]);
    reveal();
  }
  const later = () => { if (!queued) requestAnimationFrame(draw); queued = true; };

  // The result moves the sliders down, so it waits until no finger is on the page.
  function reveal() {
    if (!reached || pressed || revealed) return;
    revealed = true;
    const options = all(".option").map((option) => option.shown), right = predicted === item.answer;
    write(one("outcome"), `${all(".ask")[0].shown} You predicted: ${options[predicted]}. ${right ? "The picture agrees." : `The picture shows: ${options[item.answer]}.`}`);
    one("outcome").className = right ? "agrees" : "differs";
    one("outcome").scrollIntoView({ block: "nearest" });
    one("after").hidden = document.body.className === "lesson";
  }

  function stop() {
    clearInterval(playing);
    playing = null;
    all(".play").forEach((button) => { button.textContent = "Play"; });
  }
  sliders.forEach((slider, i) => {
    slider.oninput = () => { stop(); model.set(i, +slider.value); draw(); };
    const button = one(`play-${i}`), last = +slider.max;
    if (button) button.onclick = () => {
      if (playing) return stop();
      const calm = matchMedia("(prefers-reduced-motion: reduce)").matches, stride = calm ? Math.ceil(last / 4) : 1;
      if (model.state()[i] === last) model.set(i, 0);
      button.textContent = "Pause";
      playing = setInterval(() => {
        model.set(i, model.state()[i] + stride);
        draw();
        if (model.state()[i] === last) stop();
      }, (3000 * stride) / last);
      draw();
    };
  });

  function predict(choice) {
    predicted = choice;
    one("predict").hidden = true;
    one("explore").hidden = false;
    draw();
  }
  all(".option").forEach((button, i) => { button.onclick = () => { predict(i); one("task").focus(); }; });
  // A lesson asks for the prediction and the explanation on its own page, and passes the prediction in.
  const given = /^#predicted=(\d)$/.exec(location.hash);
  if (given && +given[1] < all(".option").length) {
    document.body.className = "lesson";
    predict(+given[1]);
  }
}
