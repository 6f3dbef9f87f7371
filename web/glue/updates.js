// The page's side of the service worker. It is not Python, so that a version whose Python fails can be replaced.
const CHECK_EVERY = 60 * 60 * 1000;
const { build } = document.documentElement.dataset;

let registration;
let started = false;
let applying = false;

export const updates = {
  offlineReady: false,
  waiting: false,
  onChange: () => {},

  start() {
    if (started) return;
    started = true;
    try {
      const workers = navigator.serviceWorker;
      workers.onmessage = ({ data }) => {
        // The service worker names its build. If that is not ours, another tab has taken the update.
        report({ offlineReady: data.complete });
        if (data.build !== build) report({ waiting: true });
      };
      workers.oncontrollerchange = () => (applying ? location.reload() : look());
      setInterval(check, CHECK_EVERY);
      addEventListener("online", check);
      document.addEventListener("visibilitychange", () => document.hidden || check());
      register().catch(() => {});
    } catch {
      // Plain HTTP, a private window or blocked storage: the site works, though not offline.
    }
  },

  // Only this tab reloads, and only because it asked.
  apply() {
    applying = true;
    const next = registration?.waiting;
    if (!next) return location.reload();
    // A page opened by a hard reload has no controller to change.
    next.addEventListener("statechange", () => navigator.serviceWorker.controller || location.reload());
    next.postMessage({ takeOver: true });
  },
};

function look() {
  if (!registration) return;
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", look);
  if (waiting && active && waiting !== active) report({ waiting: true });
  if (active?.state === "activated") active.postMessage({ build });
}

// Registering again is harmless, and takes up a first download that was cut short.
async function register() {
  registration = await navigator.serviceWorker.register("sw.js");
  registration.onupdatefound = look;
  look();
}

async function check() {
  try {
    await register();
    await registration.update();
  } catch {
    // Offline, most likely. The next check may fare better.
  }
}

function report(news) {
  if (Object.entries(news).every(([key, value]) => updates[key] === value)) return;
  Object.assign(updates, news);
  updates.onChange();
}
