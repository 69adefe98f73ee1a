// Signs the owner in with the key in a link's fragment, and does the few things that plain forms cannot.

const { base = "", localHost } = document.body.dataset;

/** @param {string} name of a text that only the page that refuses a stranger has */
function say(name) {
  const line = document.getElementById("sign-in");
  if (line) line.textContent = line.dataset[name] ?? "";
}

async function signIn() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  // The server cannot notice every proxy, but the browser knows which address it is really at.
  const isPrivate = isSecureContext || location.host === localHost;
  if (!isPrivate) return;
  say("trying");
  const request = { method: "POST", body: new URLSearchParams({ key }) };
  const reply = await fetch(`${base}/sign-in`, request).catch(() => Response.error());
  if (reply.ok) {
    location.replace(base);
  } else if (reply.status === 403) {
    say("refused");
  } else {
    say("failed");
  }
}

addEventListener("hashchange", () => void signIn());
void signIn();

// Going back, unlike following the link, keeps what the owner had typed.
document.getElementById("back")?.addEventListener("click", (event) => {
  if (!document.referrer) return;
  event.preventDefault();
  history.back();
});

// A long job is done in steps, and each step's page asks for the next.
const nextStep = document.getElementById("carry-on");
if (nextStep instanceof HTMLFormElement) nextStep.submit();

export {}; // which makes this a module
