"use strict";
const map = document.getElementById("map");
const byId = (id) => document.getElementById(id);
const whole = map.getAttribute("viewBox").split(" ").map(Number);
const [corner, degrees] = [map.dataset.corner, map.dataset.degrees].map((text) => JSON.parse(text));
const pointers = new Map();
let view;

function show(next) {
  view = next;
  map.setAttribute("viewBox", view.join(" "));
  const pixelsPerMetre = map.getScreenCTM().a;
  const decade = 10 ** Math.floor(Math.log10(150 / pixelsPerMetre));
  const metres = decade * [5, 2, 1].find((step) => step * decade * pixelsPerMetre <= 151);
  byId("scale").style.width = `${metres * pixelsPerMetre}px`;
  byId("scale").textContent = `${Number(metres.toPrecision(1))} m`;
}

function at(x, y) {
  return new DOMPoint(x, y).matrixTransform(map.getScreenCTM().inverse());
}

function zoom(factor, about = { x: view[0] + view[2] / 2, y: view[1] + view[3] / 2 }) {
  const side = Math.max(view[2], view[3]);
  const k = Math.min(Math.max(side / factor, 0.5), 8 * Math.max(whole[2], whole[3])) / side;
  show([about.x + (view[0] - about.x) * k, about.y + (view[1] - about.y) * k, view[2] * k, view[3] * k]);
}

function describe({ x, y }) {
  if (!degrees) return `${(corner[0] + x).toFixed(2)} m east, ${(corner[1] - y).toFixed(2)} m north`;
  const [origin, right, down] = degrees;
  return origin.map((value, i) => (value + x * (right[i] - value) + y * (down[i] - value)).toFixed(6)).join(", ");
}

map.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(event.deltaY < 0 ? 1.25 : 0.8, at(event.clientX, event.clientY));
}, { passive: false });
map.addEventListener("pointerdown", (event) => {
  map.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
});
for (const name of ["pointerup", "pointercancel"]) map.addEventListener(name, (event) => pointers.delete(event.pointerId));
map.addEventListener("pointermove", (event) => {
  const now = at(event.clientX, event.clientY);
  byId("position").textContent = describe(now);
  const last = pointers.get(event.pointerId);
  if (!last) return;
  pointers.set(event.pointerId, event);
  const other = [...pointers.values()].find((each) => each !== event);
  if (other) {
    const span = (finger) => Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY) || 1;
    zoom(span(event) / span(last), at(other.clientX, other.clientY));
  } else {
    const before = at(last.clientX, last.clientY);
    show([view[0] + before.x - now.x, view[1] + before.y - now.y, view[2], view[3]]);
  }
});
byId("zoom-in").onclick = () => zoom(2);
byId("zoom-out").onclick = () => zoom(0.5);
byId("fit").onclick = () => show(whole);
addEventListener("resize", () => show(view));
document.addEventListener("click", ({ target }) => {
  const { layer, place } = target.dataset;
  if (layer) byId(layer).style.display = target.checked ? "" : "none";
  if (place) {
    const [x, y] = place.split(",").map(Number);
    byId("marker").setAttribute("d", `M${x},${y}h0`);
    show([x - 3, y - 3, 6, 6]);
    map.scrollIntoView({ block: "center" });
  }
});
show(whole);
