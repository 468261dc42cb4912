// The offline page stands at the address that was asked for, and goes on to it once the site answers.

const RETRY_MS = 4000;
const status = document.getElementById("status");

async function goOn() {
  const answer = await fetch("/manifest.webmanifest", { cache: "no-store" }).catch(() => null);
  if (answer?.ok) {
    if (location.pathname === "/offline/") location.replace("/");
    else location.reload();
  }
  return answer?.ok;
}

async function keepTrying() {
  if (document.hidden || !(await goOn())) setTimeout(keepTrying, RETRY_MS);
}

document.getElementById("retry").addEventListener("click", async () => {
  status.textContent = "Trying…";
  if (!(await goOn())) status.textContent = "Still no connection. This page will keep trying.";
});
addEventListener("online", goOn);
setTimeout(keepTrying, RETRY_MS);
