// Conveniences. Without them every page still works, by reloading.
"use strict";

const root = document.body.dataset.root;
const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
const element = (name, properties) => Object.assign(document.createElement(name), properties);
const notice = (text, tone = "") => element("p", { className: `notice ${tone}`, textContent: text, role: tone === "bad" ? "alert" : null });

// Once a tab has had two people, Back loads a page afresh. It could refill a form with the other's words.
const { viewer } = document.body.dataset;
if (viewer && viewer !== (sessionStorage.firstViewer ??= viewer)) sessionStorage.isShared = "yes";
if (sessionStorage.isShared && performance.getEntriesByType("navigation")[0]?.type === "back_forward") {
  location.replace(location.pathname + location.search);
}

// A section of options says which are set, so that closing it hides none.
function tellOptions(details) {
  const set = [...details.querySelectorAll("input, select, textarea")].filter((field) =>
    field.type === "checkbox" ? field.checked : field.value,
  );
  const names = set.map((field) => [...field.labels[0].childNodes].find((node) => node.data?.trim()).data.trim());
  const summary = details.querySelector("summary");
  summary.querySelector(".tag")?.remove();
  if (set.length) summary.append(element("span", { className: "tag", textContent: `Set: ${names.join(", ")}` }));
  return set.length > 0;
}

const openSetOptions = (within) => within.querySelectorAll("details.options").forEach((details) => (details.open = tellOptions(details) || details.open));
addEventListener("pageshow", () => setTimeout(openSetOptions, 0, document)); // after a browser has restored fields
addEventListener("input", ({ target }) => {
  target.form?.querySelectorAll("details.options").forEach(tellOptions);
  if (target.type === "file") openSetOptions(target.form);
  // A report is of the form as it was sent.
  if (target.form?.dataset.into) document.querySelector("[data-of-form]")?.remove();
});

async function save(response) {
  const [, name] = response.headers.get("Content-Disposition").match(/filename="(.+)"/);
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

// The answer to a form, as what to show beside it; or null, to leave what is there.
async function send(form, body) {
  const limit = Number(document.body.dataset.maxFileBytes);
  const large = [...body.values()].find((value) => value.size > limit);
  if (large) {
    // The server would refuse it unread, which a browser reports only as a broken connection.
    return [notice(`${large.name} is larger than the limit of ${limit.toLocaleString("en")} bytes. Split it, or have LADDER_MAX_FILE_BYTES raised.`, "bad")];
  }
  const session = await fetch(`${root}session`);
  if (session.redirected) {
    const ended = notice("Your session has ended, so the form was not sent. ", "bad");
    ended.append(element("a", { href: `${root}sign-in`, target: "_blank", textContent: "Sign in, in a new tab" }), ", and then send it again.");
    return [ended];
  }
  if (session.ok) body.set("csrf", await session.text());
  const response = await fetch(form.getAttribute("action"), { method: "POST", body });
  if (response.redirected) return location.assign(response.url) ?? null;
  if (response.headers.has("Content-Disposition")) {
    await save(response);
    return JSON.parse(response.headers.get("Ladder-Notes"))?.map(([tone, text]) => notice(text, tone)) ?? null;
  }
  const page = await parse(response);
  if (page.querySelector("[data-done]")) {
    form.reset();
    form.querySelectorAll("details.options").forEach(tellOptions);
  }
  const outcome = page.getElementById(form.dataset.into);
  if (outcome) return [...outcome.children];
  return [notice(page.querySelector("[role=alert]")?.textContent ?? `The server answered ${response.status} ${response.statusText}.`, "bad")];
}

// A form's answer is shown beside it, so that the chosen files stay chosen.
for (const form of document.querySelectorAll("form[data-into]")) {
  let changes = 0;
  form.addEventListener("input", () => changes++);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    const target = document.getElementById(form.dataset.into);
    const sent = changes;
    form.ariaBusy = "true";
    const shown = await send(form, new FormData(form, event.submitter)).catch(() => [
      notice("No answer came. Check the connection, choose any file again that has changed, and send the form once more.", "bad"),
    ]);
    form.ariaBusy = null;
    if (!shown) return;
    const kept = shown.filter((part) => sent === changes || !part.matches("[data-of-form]"));
    target.replaceChildren(...(kept.length ? kept : [notice("The form changed while it was on its way. Send it again.")]));
    target.focus();
  });
}

// The server takes a repeat in its stride, but a token is shown only in the first reply.
for (const form of document.querySelectorAll("form[data-once]")) {
  form.addEventListener("submit", (event) => (form.ariaBusy ? event.preventDefault() : (form.ariaBusy = "true")));
  addEventListener("pageshow", () => (form.ariaBusy = null));
}

// The part that the reader is at: the one that the address names if it is in view, or else the first that is.
function partInView(parts) {
  const inView = parts.filter((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > Math.max(top, 0) && top < innerHeight;
  });
  return inView.find((part) => part.contains(document.getElementById(location.hash.slice(1)))) ?? inView[0];
}

// Replace the parts that have changed. The reader keeps their place, and the focus is put back.
function update(shown, fresh) {
  // A browser would hold on to a part that is not replaced, and so scroll past the one that grows.
  const place = scrollY ? partInView([...shown.children]) : null;
  const top = place?.getBoundingClientRect().top;
  const focused = document.activeElement;
  const part = [...shown.children].find((child) => child.contains(focused));
  const same = (other) => ["href", "aria-label"].some((name) => focused.hasAttribute(name) && other.getAttribute(name) === focused.getAttribute(name)) || other.outerHTML === focused.outerHTML;
  const ids = [...fresh.children].map((child) => child.id);
  [...shown.children].filter((child) => !ids.includes(child.id)).forEach((child) => child.remove());
  let previous = null;
  for (const child of [...fresh.children]) {
    const present = document.getElementById(child.id);
    const markup = child.outerHTML;
    if (!present) previous ? previous.after(child) : shown.prepend(child);
    else if (!present.matches("[data-keep]") && drawn.get(child.id) !== markup) present.replaceWith(child);
    drawn.set(child.id, markup);
    previous = document.getElementById(child.id);
  }
  const samePlace = place && document.getElementById(place.id);
  if (samePlace) scrollBy(0, samePlace.getBoundingClientRect().top - top);
  if (part && !focused.isConnected) {
    const again = [...(document.getElementById(part.id)?.querySelectorAll(focused.tagName) ?? [])].find(same);
    (again ?? document.getElementById("main")).focus({ preventScroll: true });
  }
}

const live = document.querySelector("[data-refresh]");
const drawn = new Map([...(live?.children ?? [])].map((child) => [child.id, child.outerHTML]));

const outage = notice("The server does not answer, so what this page shows may be out of date. It keeps trying.", "bad");
const PATIENCE = 10_000; // in milliseconds

// The progress goes too, as its rate and its time left are no longer true.
function showOutage() {
  if (!outage.isConnected) live.before(outage);
  document.getElementById("progress")?.remove();
}

// Work in progress is redrawn each second, until it ends.
async function refresh() {
  const address = live.dataset.refresh;
  // A server can also fall silent. Only the check of a large plan may rightly take long.
  const isCheck = address.endsWith("?check=true");
  const silence = isCheck ? null : setTimeout(showOutage, PATIENCE);
  const response = await fetch(address).catch(() => null);
  const fresh = response?.ok && (await parse(response).catch(() => null))?.getElementById(live.id);
  clearTimeout(silence);
  if (response?.redirected) {
    outage.remove();
    document.getElementById("progress")?.remove();
    return live.before(notice("Your session has ended, so this page has stopped updating. Reload it to sign in.", "bad"));
  }
  if (fresh) {
    outage.remove();
    live.dataset.refresh = fresh.dataset.refresh ?? "";
    update(live, fresh);
  } else if (response?.status === 429) {
    // The server was too busy to begin the check.
    return setTimeout(refresh, 1000 * (Number(response.headers.get("Retry-After")) || 5));
  } else if (isCheck) {
    // It is not asked for again unbidden, as the server may still be at work on it.
    return live.before(notice("The check brought no answer. Press “Check it now” to try again.", "bad"));
  } else showOutage();
  if (live.dataset.refresh) setTimeout(refresh, 1000);
}
if (live) setTimeout(refresh, 300);
