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
    const wanted = [recall("language"), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
    const opens = (code) => doors.find((each) => each.hreflang === code) ?? doors.find((each) => each.hreflang.startsWith(`${code}-`));
    const door = wanted.map(opens).find(Boolean);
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
        const { fewest, most, gaps = "" } = listing.dataset;
        const within = players >= Number(fewest) && (most === "" || players <= Number(most));
        const seats = within && !gaps.split(" ").includes(`${players}`);
        listing.hidden = Boolean((game && game !== listing.dataset.game) || (players && !seats));
      }
      document.querySelector(".nothing").hidden = all(".listing").some((listing) => !listing.hidden);
      return chosen;
    };
    // The address holds the choice. While it points to the downloads instead, the tab's history does.
    const follow = () => {
      const asked = new URLSearchParams(isAtDownloads() ? history.state?.filter : location.hash.slice(1));
      for (const input of all(".filters input")) if (input.value === (asked.get(input.name) ?? "")) input.checked = true;
      apply();
    };
    const isAtDownloads = () => location.hash === "#downloads";
    form.addEventListener("change", () => history.replaceState(null, "", `#${apply()}`));
    addEventListener("hashchange", () => (isAtDownloads() ? history.replaceState({ filter: `${apply()}` }, "") : follow()));
    addEventListener("pageshow", follow); // by then, the browser has put back its own idea of the form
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

  /** Marks the Downloads tab in place of the Rules while that part of the page is in view. */
  function markTabs() {
    const [rules, tab] = ["#", "#downloads"].map((address) => document.querySelector(`.tabs a[href="${address}"]`));
    const downloads = document.getElementById("downloads");
    if (!rules || !tab || !downloads) return;
    const mark = () => {
      // At the foot of a page, it cannot be scrolled as far up.
      const isAsFarAsItGoes = location.hash === "#downloads" && scrollY + innerHeight >= page.scrollHeight - 2;
      const isThere = isAsFarAsItGoes || downloads.getBoundingClientRect().top < innerHeight / 2;
      (isThere ? rules : tab).removeAttribute("aria-current");
      (isThere ? tab : rules).setAttribute("aria-current", "page");
    };
    for (const event of ["scroll", "hashchange", "load"]) addEventListener(event, mark, { passive: true });
  }

  const pageAddress = (address) => address.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const scenarioOf = (address) => address.slice(root.href.length).split("/").slice(1, -1).join("/");

  /** Stores those files that are not stored yet, and the fonts and pictures of the style sheets among them. */
  async function keepFiles(cache, addresses) {
    for (const address of new Set(addresses.filter((each) => each.startsWith(root.href)))) {
      if (await cache.match(address, { ignoreVary: true })) continue;
      const response = await fetch(address);
      if (!response.ok) throw new Error(address);
      if (new URL(address).pathname.endsWith(".css")) {
        const named = [...(await response.clone().text()).matchAll(/url\((assets\/[^)]+)\)/g)];
        await keepFiles(cache, named.map(([, name]) => new URL(name, address).href));
      }
      await cache.put(address, response);
    }
  }

  /** A page is stored only after all that it needs. Gives the pages that its tabs and languages lead to. */
  async function keepPage(cache, address) {
    const response = await fetch(address.replace(/\/$/, "/index.html"));
    if (!response.ok) throw new Error(address);
    const parsed = new DOMParser().parseFromString(await response.clone().text(), "text/html");
    const named = (selector) =>
      [...parsed.querySelectorAll(selector)].map(
        (element) => new URL(element.getAttribute("src") ?? element.getAttribute("href"), address).href,
      );
    await keepFiles(cache, named("script[src], link[href], img[src]"));
    await cache.put(address, response);
    return named(".tabs a[href], .languages a[href]").map(pageAddress);
  }

  /** Any page of a scenario keeps all of them, in every language. offline.js hands them out. */
  async function keepForOffline() {
    await navigator.serviceWorker.register(new URL("offline.js", root));
    await navigator.serviceWorker.ready;
    const cache = await caches.open(`publisher:${root.pathname}`);
    const here = pageAddress(location.href);
    const pages = new Set([here]);
    for (const address of pages) {
      const linked = await keepPage(cache, address).catch(() => []);
      for (const other of linked) if (scenarioOf(other) === scenarioOf(here)) pages.add(other);
    }
    if (await cache.match(here)) {
      page.dataset.kept = "";
      document.getElementById("kept")?.removeAttribute("hidden");
    }
  }

  keepPlaceOnSwitch();
  markTabs();
  offerLargerMaps();
  all(".filters").forEach(filter);
  fitTables();
  document.fonts.addEventListener("loadingdone", fitTables);
  matchMedia("(orientation: portrait)").addEventListener("change", fitTables);
  if (page.dataset.kind === "door") enter();
  else if (location.protocol !== "file:") addEventListener("load", () => keepForOffline().catch(() => {}));
  return { recall, remember };
})();
