const $ = (id) => document.getElementById(id);
const steps = [...$("steps").children];
let now = 0;

function paint(number, look, note) {
  const node = $(`n${number}`);
  for (const part of [node, ...document.querySelectorAll(`[data-to="${number}"]`)]) {
    part.classList.remove("Unseen", "Open", "Done", "Again", "Cut", "Now");
    part.classList.add(look);
  }
  node.querySelectorAll(".value").forEach((line, at) => (line.textContent = note.split("\n")[at] ?? ""));
}

// Replays the steps from the start, so that going back needs no code of its own.
function show(step) {
  now = Math.max(0, Math.min(step, steps.length - 1));
  const looks = [...document.querySelectorAll("main g[id]")].map(() => ["Unseen", ""]);
  for (const change of steps.slice(0, now + 1).flatMap((it) => [...it.children])) {
    looks[change.dataset.node] = [change.dataset.look, change.textContent];
  }
  looks.forEach(([look, note], number) => paint(number, look, note));

  const { at, text, window } = steps[now].dataset;
  $("says").textContent = text;
  $("window").textContent = window;
  $("count").textContent = `Step ${now + 1} of ${steps.length}`;
  $("first").disabled = $("back").disabled = now === 0;
  $("last").disabled = $("next").disabled = now === steps.length - 1;
  $(`n${at}`).classList.add("Now");
  $(`n${at}`).scrollIntoView({ block: "center", inline: "center" });
}

const targets = { first: () => 0, back: () => now - 1, next: () => now + 1, last: () => Infinity };
for (const name in targets) $(name).onclick = () => show(targets[name]());

const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(targets[keys[event.key]]());
});
show(0);
