"""How much of the machine a hall's sign-ups take, and what they cost someone at another address.

python -m benchmarks.sign_ins [PLAYERS]
"""

import asyncio
import os
import ssl
import sys
from statistics import median
from time import monotonic

import httpx

from benchmarks.load.servers import Site

PASSWORD = "follow suit 13"
RETRY_SECONDS = 30
# Making one for each client would cost more than the requests do.
UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


async def sign_up(site: Site, name: str, address: str) -> tuple[float, list[float]]:
    """The seconds until they were in, and those that each refusal took. The address is the one a proxy would give."""
    fields = {"username": name, "email": f"{name}@example.org", "password1": PASSWORD, "password2": PASSWORD}
    options = {"headers": {"X-Forwarded-For": address}, "verify": UNUSED_TLS, "trust_env": False, "timeout": 120}
    async with httpx.AsyncClient(base_url=site.http.base_url, **options) as browser:
        await browser.get("/accounts/signup/")
        fields["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
        began, refusals = monotonic(), []
        for _ in range(4):
            sent = monotonic()
            answer = await browser.post("/accounts/signup/", data=fields)
            if answer.status_code == 302:
                return monotonic() - began, refusals
            refusals.append(monotonic() - sent)
            await asyncio.sleep(RETRY_SECONDS)
    sys.exit(f"{name} did not get in: {answer.status_code}")


async def main(players: int) -> None:
    site = Site(tables=1)
    site.variables["SPADES_PROXY_COUNT"] = "1"
    async with site:
        alone = median([(await sign_up(site, f"early{n}", "192.0.2.2"))[0] for n in range(3)])

        async def arrive(number: int) -> tuple[float, list[float]]:
            await asyncio.sleep(number * 10 / players)
            return await sign_up(site, f"hall{number}", "192.0.2.1")

        began, cpu = monotonic(), site.cpu_seconds()
        hall = asyncio.gather(*map(arrive, range(players)))
        await asyncio.sleep(10)
        beside, _ = await sign_up(site, "outsider", "192.0.2.2")
        cores = (site.cpu_seconds() - cpu) / (monotonic() - began)
        waits = await hall

    refusals = [seconds for _, each in waits for seconds in each]
    print(f"{players} players sign up from one address within 10 s, on {os.cpu_count()} cores.")
    print(f"Cores in use meanwhile: {cores:.2f}")
    print(f"A sign-up from another address: {beside:.2f} s, {beside / alone:.1f} times its {alone:.2f} s alone")
    print(f"All got in. The longest wait: {max(wait for wait, _ in waits):.0f} s")
    print(f"Told to try again: {len(refusals)}" + (f", in a median of {median(refusals):.2f} s" if refusals else ""))


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 120))
