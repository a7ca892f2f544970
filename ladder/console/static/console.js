// Two conveniences. Without them every page still works, by reloading.
"use strict";

const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

// A form's answer is shown beside it, so that the chosen file stays chosen.
for (const form of document.querySelectorAll("form[data-into]")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    const target = document.getElementById(form.dataset.into);
    const body = new FormData(form, event.submitter);
    form.ariaBusy = "true";
    try {
      const response = await fetch(form.getAttribute("action"), { method: "POST", body });
      if (response.redirected) return location.assign(response.url);
      const page = await parse(response);
      target.replaceChildren(...(page.getElementById(target.id) ?? page.querySelector("main")).children);
    } catch {
      const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert" });
      notice.textContent = "The file was not sent. Check the connection; if the file has changed, choose it again.";
      target.replaceChildren(notice);
    } finally {
      form.ariaBusy = null;
    }
    target.focus();
  });
}

// Work in progress is redrawn each second, and the page reloaded when it ends.
async function refresh() {
  const shown = document.querySelector("[data-refresh]");
  if (!shown) return;
  const response = await fetch(shown.dataset.refresh).catch(() => null);
  if (response?.ok) {
    const fresh = (await parse(response)).querySelector("[data-refresh]");
    if (!fresh) return location.reload();
    // Redrawing would take the keyboard's focus away.
    if (!shown.contains(document.activeElement)) shown.replaceWith(fresh);
  }
  setTimeout(refresh, 1000);
}
setTimeout(refresh, 300);
