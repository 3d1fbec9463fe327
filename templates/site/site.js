// What every page does: the choice of language, the filters, maps and tables, and a copy for use without a connection.
"use strict";

const Site = (() => {
  const page = document.documentElement;
  const root = new URL(page.dataset.root, location.href);
  const prefix = `publisher:${root.pathname}:`; // several clubs may share a host
  const all = (selector) => [...document.querySelectorAll(selector)];

  // A browser may refuse to store anything. The pages work all the same, and forget.
  function recall(key) {
    try {
      return JSON.parse(localStorage.getItem(prefix + key));
    } catch {
      return null;
    }
  }

  function remember(key, value) {
    try {
      localStorage.setItem(prefix + key, JSON.stringify(value));
    } catch {}
  }

  function enter() {
    const doors = all(".doors a");
    const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
    const door = wanted.map((code) => doors.find((each) => each.hreflang === code)).find(Boolean);
    if (door || doors.length === 1) location.replace((door ?? doors[0]).href);
  }

  function keepPlaceOnSwitch() {
    for (const link of all(".languages a, .doors a")) {
      link.addEventListener("click", () => {
        if (location.hash) link.hash = location.hash;
        remember("language", link.hreflang);
      });
    }
  }

  function filter(form) {
    const apply = () => {
      const chosen = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
      const [game, players] = [chosen.get("game"), Number(chosen.get("players"))];
      for (const listing of all(".listing")) {
        const { fewest, most } = listing.dataset;
        const seats = players >= Number(fewest) && (most === "" || players <= Number(most));
        listing.hidden = Boolean((game && game !== listing.dataset.game) || (players && !seats));
      }
      document.querySelector(".nothing").hidden = all(".listing").some((listing) => !listing.hidden);
      return chosen;
    };
    const follow = () => {
      const asked = new URLSearchParams(location.hash.slice(1));
      for (const input of all(".filters input")) if (input.value === (asked.get(input.name) ?? "")) input.checked = true;
      apply();
    };
    form.addEventListener("change", () => history.replaceState(null, "", `#${apply()}`));
    addEventListener("hashchange", () => location.hash === "#downloads" || follow());
    form.hidden = !form.elements.length;
    follow();
  }

  function offerLargerMaps() {
    for (const art of all(".text .art")) {
      const button = Object.assign(document.createElement("button"), { type: "button", className: "enlarge" });
      button.textContent = art.closest(".text").dataset.enlarge;
      const toggle = ({ currentTarget, clientX }) => {
        const tapped = currentTarget === art ? (clientX - art.getBoundingClientRect().left) / art.clientWidth : 0;
        button.setAttribute("aria-pressed", art.classList.toggle("large"));
        art.scrollLeft = tapped * (art.scrollWidth - art.clientWidth);
      };
      button.setAttribute("aria-pressed", false);
      for (const element of [art, button]) element.addEventListener("click", toggle);
      art.after(button);
    }
  }

  function fitTables() {
    for (const grid of all(".grid")) {
      grid.classList.remove("tight", "scrolls");
      for (const remedy of ["tight", "scrolls"]) if (grid.scrollWidth > grid.clientWidth) grid.classList.add(remedy);
    }
  }

  /** The page and all that it loaded are stored together, or not at all. offline.js hands them out. */
  async function keepForOffline() {
    await navigator.serviceWorker.register(new URL("offline.js", root));
    await Promise.all([navigator.serviceWorker.ready, document.fonts.ready]);
    const here = location.href.split(/[?#]/)[0];
    const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
    const linked = all("script[src], link[href], img").map((element) => element.src ?? element.href);
    const files = [...linked, ...loaded.filter((address) => address.startsWith(`${root}assets/`))];
    const cache = await caches.open(`publisher:${root.pathname}`);
    await cache.addAll([...new Set([here, ...files])]).catch(() => {});
    if (await cache.match(here)) document.getElementById("kept")?.removeAttribute("hidden");
  }

  keepPlaceOnSwitch();
  offerLargerMaps();
  all(".filters").forEach(filter);
  fitTables();
  document.fonts.addEventListener("loadingdone", fitTables);
  matchMedia("(orientation: portrait)").addEventListener("change", fitTables);
  if (page.dataset.kind === "door") enter();
  else if (location.protocol !== "file:") addEventListener("load", () => keepForOffline().catch(() => {}));
  return { recall, remember };
})();
